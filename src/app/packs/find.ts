// Finds users' packs on disk. The loader is large, so it is imported only once one is found.
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { PACKS } from '../../packs';
import type { PackProblem } from '../../rules/load/read-pack';
import type { Pack } from '../../rules/pack';
import { configFolder, readConfig } from '../config/user-config';

const PACK_FILE = 'pack.yaml';

export interface PackPlaces {
  /** Files or folders, each of which must hold a pack. */
  given?: readonly string[];
  /** The `.refloat/packs` folders of a trusted workspace. They need not exist. */
  workspace?: readonly string[];
}

export interface FoundPack {
  path: string;
  /** Of two packs with one name, that of the later source is used. */
  source: 'config' | 'workspace' | 'given';
}

export interface LoadedPacks {
  /** The built-in ones, and those of the user's that have no problem. */
  packs: readonly Pack[];
  problems: PackProblem[];
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

/** Its YAML files, and the `pack.yaml` of each folder in it. */
async function packsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(textAt(error, 'code') ?? '')) return [];
    throw new UserError(`Cannot read the packs in ${folder}: ${messageOf(error)}.`);
  });
  const paths = names
    .filter((name) => !name.startsWith('.'))
    .toSorted()
    .map((name) => join(folder, name, /\.ya?ml$/.test(name) ? '' : PACK_FILE));
  const areFiles = await Promise.all(paths.map(isFile));
  return paths.filter((_, index) => areFiles[index]);
}

async function packsAt(path: string): Promise<string[]> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new UserError(`There is no pack at ${path}: no such file or folder.`);
  if (!found.isDirectory()) return [path];
  const paths = (await isFile(join(path, PACK_FILE))) ? [join(path, PACK_FILE)] : await packsIn(path);
  if (paths.length === 0)
    throw new UserError(`There is no pack in ${path}: it has no ${PACK_FILE} or other YAML file.`);
  return paths;
}

export async function findPacks({ given = [], workspace = [] }: PackPlaces): Promise<FoundPack[]> {
  const searches = [
    ['config', packsIn, [join(configFolder(), 'packs')]],
    ['config', packsAt, (await readConfig()).packs],
    ['workspace', packsIn, workspace],
    ['given', packsAt, given],
  ] as const;
  const found = new Map<string, FoundPack>();
  for (const [source, search, places] of searches)
    for (const place of places)
      for (const path of await search(place)) found.set(await realpath(path).catch(() => path), { path, source });
  return [...found.values()];
}

export async function loadPacks(places: PackPlaces): Promise<LoadedPacks> {
  const found = await findPacks(places);
  return found.length === 0 ? { packs: PACKS, problems: [] } : (await import('./load')).loadFound(found);
}

export function problemLine({ path, line, column, message }: PackProblem): string {
  return `${path}:${line}:${column}: ${message}`;
}

/** Without its pack, a stuck cluster could read as healthy, so a command stops. */
export function withoutProblems({ packs, problems }: LoadedPacks): readonly Pack[] {
  if (problems.length > 0) throw new UserError(['A pack cannot be used.', ...problems.map(problemLine)].join('\n'));
  return packs;
}
