import { plainLine } from '../../text/plain-text';
import type { PlanResult } from '../../model/plan';
import { defaultStateDir } from './journal';
import { findRun, listRuns, type PastRun } from './past-runs';
import { planText } from '../../present/plan-text';

export interface RunSummary extends Pick<PlanResult, 'title' | 'target' | 'origin'> {
  id: string;
  /** The journal file. */
  path: string;
  startedAt: string;
  /** `unfinished`: killed, or still going. */
  outcome: PlanResult['outcome'] | 'unfinished';
}

/** Newest first. */
export async function pastRuns(stateDir = defaultStateDir()): Promise<RunSummary[]> {
  return (await listRuns(stateDir)).map(
    ({ id, path, startedAt, ended, result: { title, target, origin, outcome } }) => {
      return { id, path, startedAt, title, target, origin, outcome: ended ? outcome : 'unfinished' };
    },
  );
}

export function pastRun(id: string, stateDir = defaultStateDir()): Promise<PastRun> {
  return findRun(stateDir, id);
}

/** The run's result, then each write that it sent and the answer. */
export function pastRunText({ result, entries, startedAt, path }: PastRun): string {
  const steps = new Map(result.steps.map((step, index) => [step.id, `step ${index + 1} (${step.description})`]));
  const writes = entries.flatMap((entry) => {
    if (entry.type !== 'intent' && entry.type !== 'answer') return [];
    const answer = entry.type === 'answer' && (entry.refused ? `refused: ${entry.message}` : 'accepted');
    return `  ${plainLine(`${entry.time} ${steps.get(entry.step)} ${answer || 'sending'}`)}`;
  });
  const where = plainLine(`Started ${startedAt}. Each object as it was before its write is in ${path}`);
  return [planText(result), '', ...(writes.length > 0 ? ['Writes', ...writes, ''] : []), where].join('\n');
}
