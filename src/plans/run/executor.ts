import pLimit from 'p-limit';
import type { Driver } from '../../model/driver';
import { messageOf } from '../../model/error';
import { isReached, type PlanProgress, type Recollection, type Step } from '../../model/plan';
import type { JournalWriter } from '../journal/entry';
import { inDependencyOrder } from './order';
import type { Pace } from './pace';
import { operationOf, preflight } from './preflight';
import { StepRun, type RunContext, type StepEnd } from './step-run';

export interface Execution {
  journal: JournalWriter;
  past: Recollection;
  pace: Pace;
  /** Its reason says why the run stopped. */
  signal: AbortSignal;
  timeout?: number;
  onProgress?: (progress: PlanProgress) => void;
}

/**
 * Runs steps, each once those before it are verified, and gives how each ended. A step that does not reach its goal
 * holds back only those that come after it. If a check objects to any step, none is run.
 */
export async function execute(
  steps: readonly Step[],
  drivers: readonly Driver[],
  execution: Execution,
): Promise<Map<string, StepEnd>> {
  const { journal, pace, signal, onProgress } = execution;
  const ends = new Map<string, StepEnd>();
  const end = (step: Step, how: StepEnd): void => {
    ends.set(step.id, how);
    journal.append({ type: 'step', step: step.id, ...how });
    onProgress?.({ type: 'step', id: step.id, description: step.description, ...how });
  };
  const run: RunContext = {
    ...execution,
    limited: pLimit(pace.parallel),
    report: ({ id, description }, state, detail) => onProgress?.({ type: 'step', id, description, state, detail }),
  };

  const objections = await preflight(steps, drivers, { depth: 'dry-run', pace, signal });
  if (objections.length > 0) {
    const messages = new Map(objections.map(({ step, message }) => [step, message]));
    for (const step of steps) {
      const detail = messages.get(step) ?? 'Not started, because another step failed its check.';
      end(step, { state: 'blocked', detail: signal.aborted ? messageOf(signal.reason) : detail });
    }
    return ends;
  }

  const { ordered, tangled } = inDependencyOrder(steps);
  for (const step of tangled) end(step, { state: 'blocked', detail: 'The steps before it wait for each other.' });
  const running = new Map<string, Promise<Step | undefined>>();

  /** Gives the step that is in the way, if this one does not reach its goal. */
  async function runInTurn(step: Step): Promise<Step | undefined> {
    const obstacle = (await Promise.all(step.after.flatMap((id) => running.get(id) ?? []))).find(Boolean);
    await Promise.all((step.follows ?? []).flatMap((id) => running.get(id) ?? []));
    const operation = operationOf(step, drivers);
    if (obstacle || !operation) {
      end(step, { state: 'blocked', detail: `Not started. It comes after: ${obstacle?.description}` });
      return obstacle ?? step;
    }
    const how = await new StepRun(step, operation, run).finish();
    end(step, how);
    return isReached(how) ? undefined : step;
  }
  for (const step of ordered) running.set(step.id, runInTurn(step));
  // Whatever fails, no step may still be running once the caller lets go of the lock.
  const broken = (await Promise.allSettled(running.values())).find((settled) => settled.status === 'rejected');
  if (broken) throw broken.reason;
  return ends;
}
