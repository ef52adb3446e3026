// esbuild splits only ES modules, and V8's code cache serves only scripts. This turns the one into the other.
import { transform } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

export async function writeChunks(outputFiles) {
  const options = { format: 'cjs', minify: true, target: 'node20', supported: { 'dynamic-import': false } };
  await Promise.all(
    outputFiles.map(async ({ path, text }) => writeFileSync(path, (await transform(text, options)).code)),
  );
}

/** Diagnoses the demo, and keeps the code that V8 compiled for that. */
export function writeCodeCaches(lib) {
  const script = `
    const { load, saveCodeCaches } = require('./load-chunk.cjs');
    process.argv = [process.execPath, 'refloat', 'diagnose', '--demo'];
    process.on('exit', saveCodeCaches);
    load('./cli.js');`;
  // The user's own config and packs are no part of a build.
  const env = { ...process.env, XDG_CONFIG_HOME: resolve(lib), NODE_OPTIONS: '' };
  spawnSync(process.execPath, { cwd: lib, env, input: script, stdio: ['pipe', 'ignore', 'inherit'] });
}
