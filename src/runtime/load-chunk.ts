// Loads the chunks in dist/lib, each with the code that V8 compiled for it in the build. Node 20 has no such cache,
// and its loader of ES modules is slow over many files. A V8 that did not write a cache ignores it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Chunk = (require: (id: string) => unknown, module: { exports: object }, file: string, folder: string) => void;

const requireFromNode = createRequire(__filename);
const loaded = new Map<string, { script: Script; exports: object }>();

const cachePath = (id: string): string => join(__dirname, `${id}.cache`);

/** esbuild exports through getters, since a variable may be set later. A function is not, and is called far too often. */
function withPlainFunctions(exports: object): object {
  const plain = {};
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(exports))) {
    const value: unknown = Reflect.get(exports, name);
    Object.defineProperty(plain, name, typeof value === 'function' ? { value, enumerable: true } : descriptor);
  }
  return plain;
}

export function load(id: string): unknown {
  if (!id.startsWith('./')) return requireFromNode(id);
  const known = loaded.get(id);
  if (known) return known.exports;
  const [path, cache] = [join(__dirname, id), cachePath(id)];
  const code = `(function (require, module, __filename, __dirname) {'use strict';${readFileSync(path, 'utf8')}\n})`;
  // A cache holds its script's name, so that must be no path of the machine that built it.
  const script = new Script(code, {
    filename: `refloat:${id.slice('./'.length)}`,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  const module = { exports: {} };
  (script.runInThisContext() as Chunk)(load, module, path, __dirname);
  const exports = withPlainFunctions(module.exports);
  loaded.set(id, { script, exports });
  return exports;
}

/** With every function that has run so far. */
export function saveCodeCaches(): void {
  for (const [id, { script }] of loaded) writeFileSync(cachePath(id), script.createCachedData());
}
