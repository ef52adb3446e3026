import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CASE_FOLDERS, caseFolder, readCase } from '../../lab/case-files';
import { labelOf, type Expectation, type World } from './world';

const caseJson = (name: string) => JSON.parse(readFileSync(join(caseFolder(name), 'case.json'), 'utf8'));

export interface ReportedCase extends Expectation {
  name: string;
  world: World;
}

export function reportedCase(name: string, now?: number): ReportedCase {
  const { cause, codes, neverOffer, mentions } = caseJson(name);
  return {
    name,
    world: readCase(name, now),
    causes: cause?.map(labelOf),
    codes,
    neverOffer,
    mentions,
  };
}

export const ALL_CASE_NAMES = CASE_FOLDERS.map((folder) => basename(folder)).toSorted();
/** Those marked `reported`, which follow a public report closely and meet more checks. */
export const CASE_NAMES = ALL_CASE_NAMES.filter((name) => caseJson(name).reported);
export { snapshotFolder } from '../../lab/case-files';
