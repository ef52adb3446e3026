// Writes dist/. The CLI and the engine are ES modules that share chunks in dist/lib, so that a cloud SDK or the
// Kubernetes client is parsed only when it is first used. VS Code loads dist/extension.js, which holds none of them.
import { build } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { writeDemo } from './demo.mjs';
import { writeNotices } from './notices.mjs';
import { writePackCode } from './pack-code.mjs';
import { packJsonSchema, writePackData } from './pack-data.mjs';
import { writeRemedyList } from './remedy-list.mjs';

const NODE_GLOBALS = [
  "import { createRequire as __createRequire } from 'node:module';",
  "import { fileURLToPath as __fileURLToPath } from 'node:url';",
  'var require = __createRequire(import.meta.url);',
  "var __filename = __fileURLToPath(import.meta.url), __dirname = __fileURLToPath(new URL('.', import.meta.url));",
].join('');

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
    entryPoints: ['src/cli.ts', 'src/engine.ts', 'src/reader.ts'],
    outdir: 'dist/lib',
    outExtension: { '.js': '.mjs' },
    format: 'esm',
    splitting: true,
    plugins: [commonJsYaml],
    banner: { js: NODE_GLOBALS },
  }),
  build({ ...node, entryPoints: ['src/extension.ts'], outdir: 'dist', format: 'cjs', external: ['vscode'] }),
]);
writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport('./lib/cli.mjs');\n", { mode: 0o755 });
writeFileSync('dist/pack.schema.json', `${JSON.stringify(packJsonSchema(), undefined, 2)}\n`);
writeDemo('dist/demo');
writeNotices(
  results.flatMap((result) => Object.keys(result.metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
