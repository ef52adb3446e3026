import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import { at, isFields, numberAt, textAt } from '../../model/field';
import type { PlanResult, Recollection, StepResult } from '../../model/plan';
import { journalDir, subjectDir } from './journal';
import { JOURNAL_VERSION, type TimedEntry } from './entry';

export interface PastRun {
  id: string;
  path: string;
  subject: string;
  startedAt: string;
  /** False for a run that was killed, or is still going. */
  ended: boolean;
  /** As the run ended, or as far as it got. */
  result: PlanResult;
  entries: TimedEntry[];
}

const EXTENSION = '.jsonl';
/** The fields without which an entry of each type cannot be used. */
const REQUIRED: Readonly<Record<string, readonly string[]>> = {
  run: ['version', 'subject', 'plan', 'steps'],
  seen: ['resource', 'scope'],
  intent: ['step'],
  answer: ['step'],
  step: ['step', 'state'],
  end: ['result'],
};

function isEntry(value: unknown): value is TimedEntry {
  const required = at(REQUIRED, textAt(value, 'type') ?? '');
  return isFields(value) && Array.isArray(required) && required.every((field: string) => field in value);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // A kill tears the last line. A torn intent was never acted on.
    return undefined;
  }
}

function lastKnown(entry: TimedEntry | undefined): Partial<StepResult> {
  if (entry?.type === 'step') return { state: entry.state, detail: entry.detail, unverified: entry.unverified };
  if (!entry) return {};
  if (entry.type === 'answer' && entry.refused && entry.refused !== 'unavailable')
    return { state: 'blocked', detail: `It was refused: ${entry.message}` };
  const answer = entry.type === 'answer' && !entry.refused ? 'it was accepted' : 'no answer was recorded';
  return { state: 'blocked', detail: `Sent, not verified: ${answer}.`, unverified: true };
}

function asFarAsItGot(plan: PlanResult, entries: TimedEntry[]): PlanResult {
  const last = new Map(entries.flatMap((entry) => ('step' in entry ? [[entry.step, entry]] : [])));
  const steps = plan.steps.map((step) => ({ ...step, ...lastKnown(last.get(step.id)) }));
  return {
    ...plan,
    steps,
    outcome: 'blocked',
    blockers: ['This run did not end: it was killed, or is still going, or could not write its journal.'],
  };
}

async function readRun(path: string): Promise<PastRun | undefined> {
  const lines = (await readFile(path, 'utf8')).split('\n').map(parseLine);
  const version = numberAt(lines[0], 'version');
  if (version !== undefined && version > JOURNAL_VERSION)
    throw new Error(`its format is version ${version}, and this Refloat reads version ${JOURNAL_VERSION}`);
  const entries = lines.filter(isEntry);
  const [first] = entries;
  if (first?.type !== 'run') return undefined;
  const end = entries.find((entry) => entry.type === 'end');
  const result = end?.result ?? asFarAsItGot(first.plan, entries);
  const id = basename(path, EXTENSION);
  return { id, path, subject: first.subject, startedAt: first.time, ended: Boolean(end), result, entries };
}

/** Oldest first. */
async function runFiles(dir: string): Promise<string[]> {
  try {
    return (await readdir(dir, { recursive: true }))
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => join(dir, name))
      .toSorted((a, b) => (basename(a) < basename(b) ? -1 : 1));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(textAt(error, 'code') ?? '')) return [];
    throw new UserError(`Cannot read the journal in ${dir}: ${messageOf(error)}.`);
  }
}

async function readOrExplain(path: string): Promise<PastRun | undefined> {
  try {
    return await readRun(path);
  } catch (error) {
    throw new UserError(`Cannot read the journal ${path}: ${messageOf(error)}. Update Refloat, or move the file away.`);
  }
}

/** Newest first. A file that cannot be read is left out here, and explained when it is asked for by its id. */
export async function listRuns(stateDir: string): Promise<PastRun[]> {
  const runs: PastRun[] = [];
  for (const path of await runFiles(journalDir(stateDir))) {
    const run = await readRun(path).catch(() => undefined);
    if (run) runs.unshift(run);
  }
  return runs;
}

export async function findRun(stateDir: string, id: string): Promise<PastRun> {
  const path = (await runFiles(journalDir(stateDir))).find((file) => basename(file, EXTENSION) === id);
  const run = path && (await readOrExplain(path));
  if (!run) throw new UserError(`The journal in ${stateDir} has no run ${id}. "refloat journal" lists the runs.`);
  return run;
}

/** Rejects rather than skip a run that it cannot read, which may hold a write that must not be repeated. */
export async function recall(stateDir: string, subject: string): Promise<Recollection> {
  let memory = {};
  const sightings: Recollection['sightings'] = [];
  const reached = new Set<string>();
  const writes: Record<string, 'accepted' | 'unanswered'> = {};
  for (const path of await runFiles(subjectDir(stateDir, subject))) {
    for (const entry of (await readOrExplain(path))?.entries ?? []) {
      if (entry.type === 'run') memory = { ...memory, ...entry.memory };
      else if (entry.type === 'seen') sightings.push({ resource: entry.resource, scope: entry.scope });
      else if (entry.type === 'step' && (entry.state === 'done' || entry.state === 'skipped')) reached.add(entry.step);
      else if (entry.type === 'intent') writes[entry.step] = 'unanswered';
      else if (entry.type === 'answer' && !entry.refused) writes[entry.step] = 'accepted';
      else if (entry.type === 'answer' && entry.refused !== 'unavailable') delete writes[entry.step];
    }
  }
  return { memory, sightings, reached: [...reached], writes };
}
