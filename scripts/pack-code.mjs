// Lists the packs' code by its file name, so that a new pack's folder is all there is to add.
import { buildSync } from 'esbuild';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';

/** Each is a list of its own, so that a diagnosis loads no remedy and no lint rule. */
const PARTS = ['rules', 'remedies', 'lint', 'hovers'];

export const GENERATED = '// Generated from the folders in src/packs by `npm run build`.\n';

/** Runs TypeScript of src, given as esbuild takes it, and gives its exports. */
export function loadSource(input) {
  const options = { bundle: true, write: false, format: 'cjs', platform: 'node', logLevel: 'warning' };
  const [{ text }] = buildSync({ ...input, ...options }).outputFiles;
  const module = { exports: {} };
  compileFunction(text, ['module', 'exports', 'require'])(module, module.exports, createRequire(import.meta.url));
  return module.exports;
}

export function packFolders(root) {
  const entries = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries.map(({ name }) => name).filter((name) => existsSync(join(root, name, 'pack.yaml')));
}

/** `generated/PART.ts` exports, by pack, the default export of each `PACK/PART.ts` or `PACK/PART/index.ts`. */
export function writePackCode(root) {
  mkdirSync(join(root, 'generated'), { recursive: true });
  for (const part of PARTS) {
    const has = (pack) => [`${part}.ts`, join(part, 'index.ts')].some((file) => existsSync(join(root, pack, file)));
    const packs = packFolders(root).filter(has);
    const imports = packs.map((pack, index) => `import pack${index} from '../${pack}/${part}';\n`).join('');
    const entries = packs.map((pack, index) => `'${pack}': pack${index}`).join(', ');
    writeFileSync(join(root, 'generated', `${part}.ts`), `${GENERATED}${imports}export default { ${entries} };\n`);
  }
}
