import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseFile } from '../manifests/file';
import type { Manifest } from '../rules/lint/manifest';
import { decodeText } from '../text/input';
import { PACK_LINT } from '../manifests/packs';

const MOST_FILES = 500;
const LARGEST_FILE = 256 * 1024;
/** The kinds that a rule looks for beside a manifest. */
export const PAIRED_KINDS = new RegExp(
  PACK_LINT.flatMap(({ nearby = [] }) => nearby.map(({ kind }) => kind)).join('|'),
);

async function manifestsIn(path: string): Promise<Manifest[]> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size > LARGEST_FILE) return [];
  const text = decodeText(await readFile(path));
  return PAIRED_KINDS.test(text) ? parseFile(text, path).manifests : [];
}

/** Of the other files in a file's folder. One that cannot be read only costs a rule its second half. */
export async function manifestsBeside(path: string): Promise<Manifest[]> {
  const names = await readdir(dirname(path)).catch((): string[] => []);
  const found: Manifest[] = [];
  for (const name of names
    .filter((other) => /\.(?:ya?ml|json)$/.test(other) && other !== basename(path))
    .slice(0, MOST_FILES))
    found.push(...(await manifestsIn(join(dirname(path), name)).catch((): Manifest[] => [])));
  return found;
}
