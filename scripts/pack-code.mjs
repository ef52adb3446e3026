// Lists the packs' code by its file name, so that a new pack's folder is all there is to add.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each is a list of its own, so that a diagnosis loads no remedy and no lint rule. */
const PARTS = ['rules', 'remedies', 'lint', 'hovers'];

export const GENERATED = '// Generated from the folders in src/packs by `npm run build`.\n';

export function packFolders(root) {
  const entries = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries.map(({ name }) => name).filter((name) => name !== 'generated');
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
