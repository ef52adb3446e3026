import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCase } from '../../lab/case-files';
import { ROOT } from '../../lab/process';
import { labelOf, type Expectation, type World } from './world';

const CASES = join(ROOT, 'test', 'cases');

export interface ReportedCase extends Expectation {
  name: string;
  world: World;
}

export function reportedCase(name: string, now?: number, set = 'reported'): ReportedCase {
  const { cause, codes, neverOffer, mentions } = JSON.parse(readFileSync(join(CASES, set, name, 'case.json'), 'utf8'));
  return {
    name,
    world: readCase(join(CASES, set, name), now),
    causes: cause?.map(labelOf),
    codes,
    neverOffer,
    mentions,
  };
}

export const namesIn = (set: string) => readdirSync(join(CASES, set)).toSorted();
export const CASE_NAMES = namesIn('reported');
export const snapshotFolder = (name: string, set = 'reported') => join(CASES, set, name, 'snapshot');
