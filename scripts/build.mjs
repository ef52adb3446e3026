// Writes dist/. The CLI and the engine share chunks in dist/lib, so that a cloud SDK or the Kubernetes client is parsed
// only when it is first used. VS Code loads dist/extension.js, which holds none of them.
import { build } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { writeChunks, writeCodeCaches } from './chunks.mjs';
import { writeDemo } from './demo.mjs';
import { writeNotices } from './notices.mjs';
import { writePackCode } from './pack-code.mjs';
import { packJsonSchema, writePackData } from './pack-data.mjs';
import { writeRemedyList } from './remedy-list.mjs';

const PROGRAMS = ['cli', 'engine', 'reader'];

// The ES build of js-yaml makes its state with an object spread. Node 20 gives each such object a shape of its own,
// which halves the parser's speed over many files. The CommonJS build has no spread.
const commonJsYaml = {
  name: 'common-js-yaml',
  setup(bundler) {
    const path = createRequire(import.meta.url).resolve('js-yaml');
    bundler.onResolve({ filter: /^js-yaml$/ }, ({ importer }) =>
      importer.includes('node_modules') ? undefined : { path },
    );
  },
};

const shared = { bundle: true, minify: true, metafile: true, legalComments: 'none', logLevel: 'warning' };
const node = { ...shared, platform: 'node', target: 'node20', mainFields: ['module', 'main'] };

writePackCode('src/packs');
writePackData('src/packs');
writeRemedyList('src/packs');
rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...node,
    entryPoints: PROGRAMS.map((name) => `src/${name}.ts`),
    outdir: 'dist/lib',
    format: 'esm',
    splitting: true,
    plugins: [commonJsYaml],
    write: false,
  }),
  build({ ...node, entryPoints: ['src/extension.ts'], outdir: 'dist', format: 'cjs', external: ['vscode'] }),
  build({ ...node, entryPoints: ['src/runtime/load-chunk.ts'], outfile: 'dist/lib/load-chunk.cjs', format: 'cjs' }),
]);
await writeChunks(results[0].outputFiles);
for (const name of PROGRAMS)
  writeFileSync(`dist/lib/${name}.mjs`, `import chunks from './load-chunk.cjs';\nchunks.load('./${name}.js');\n`);
writeFileSync('dist/cli.js', "#!/usr/bin/env node\nrequire('./lib/load-chunk.cjs').load('./cli.js');\n", {
  mode: 0o755,
});
writeFileSync('dist/pack.schema.json', `${JSON.stringify(packJsonSchema(), undefined, 2)}\n`);
writeDemo('dist/demo');
writeCodeCaches('dist/lib');
writeNotices(
  results.flatMap((result) => Object.keys(result.metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
