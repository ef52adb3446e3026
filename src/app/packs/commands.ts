import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../model/error';
import { kindKey } from '../../model/ref';
import type { PackProblem } from '../../rules/load/read-pack';
import type { CaseResult } from './cases';
import { findPacks, loadPacks, withoutProblems, type PackPlaces } from './find';

export interface PackList {
  version: 1;
  packs: { name: string; builtIn: boolean; path?: string; summary?: string; kinds: string[]; codes: string[] }[];
}

export interface PackCheck {
  version: 1;
  files: string[];
  problems: PackProblem[];
}

export interface PackTest {
  version: 1;
  cases: (CaseResult & { name: string; passed: boolean })[];
}

export async function listPacks(places: PackPlaces): Promise<PackList> {
  const packs = withoutProblems(await loadPacks(places)).map(({ name, path, data, kinds }) => ({
    name,
    builtIn: path === undefined,
    path,
    summary: data.summary,
    kinds: kinds.map(kindKey),
    codes: Object.keys(data.codes),
  }));
  packs.sort((a, b) => Number(a.builtIn) - Number(b.builtIn) || a.name.localeCompare(b.name));
  return { version: 1, packs };
}

async function filesAt(paths: readonly string[]): Promise<string[]> {
  return (await findPacks({ given: paths })).filter(({ source }) => source === 'given').map(({ path }) => path);
}

/** `beside` are further packs, which these may build on. */
export async function checkPacks(paths: readonly string[], beside: readonly string[] = []): Promise<PackCheck> {
  const files = await filesAt(paths);
  const { problems } = await loadPacks({ given: [...beside, ...paths] });
  return { version: 1, files, problems: problems.filter(({ path }) => files.includes(path)) };
}

export async function testPacks(paths: readonly string[], beside: readonly string[] = []): Promise<PackTest> {
  const packs = withoutProblems(await loadPacks({ given: [...beside, ...paths] }));
  const { casesIn, runCase } = await import('./cases');
  const folders = [...new Set((await filesAt(paths)).map((file) => join(dirname(file), 'cases')))];
  const cases: PackTest['cases'] = [];
  for (const folder of folders.filter(existsSync).flatMap(casesIn)) {
    const result = await runCase(folder, { packs });
    cases.push({ name: basename(folder), passed: result.failure === undefined, ...result });
  }
  if (cases.length === 0)
    throw new UserError(
      `There is no case in ${folders.join(' or ')}. A case is a folder with case.json and snapshot/.`,
    );
  return { version: 1, cases };
}
