import { setMaxListeners } from 'node:events';
import { readOnlyPatterns } from '../app/config/user-config';
import { messageOf, UserError } from '../model/error';
import { confirmingNames, isReached, sightingsIn, type PlanProgress, type PlanResult } from '../model/plan';
import { formatAge, MINUTE } from '../model/time';
import { execute } from './run/executor';
import { startJournal } from './journal/journal';
import { JOURNAL_VERSION } from './journal/entry';
import { lockSubject } from './journal/lock';
import { recall } from './journal/past-runs';
import { subjectOf, unconfirmedSteps } from './plan-id';
import { withKeptFields } from './journal/kept-fields';
import type { Planned } from './planner';
import type { PreparedPlan } from './prepare';
import { readOnlyRefusal } from './read-only';
import { blocked, previewOf, withUnknownKept } from './result';

export interface Confirmation {
  /** What the user typed. */
  confirm: string;
  expectPlan?: string;
  /** For the journal. */
  reason?: string;
  /** Milliseconds after which the steps stop, and what is left is reported. */
  timeout?: number;
  /** As they are now, in case they changed while the plan was open. */
  readOnlyContexts?: readonly string[];
  /** Cancels the run. A write that was sent stays. */
  signal?: AbortSignal;
  onProgress?: (progress: PlanProgress) => void;
}

const LONGEST_LOOK = 2 * MINUTE;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Gives the work a signal whose reason says why it stopped: the user cancelled, the time ran out, or the journal broke. */
async function within<Value>(
  { timeout, signal: cancelled, broken }: Pick<Confirmation, 'timeout' | 'signal'> & { broken?: AbortSignal },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const [stop, over] = [new AbortController(), new AbortController()];
  // Every step that waits listens to it.
  setMaxListeners(0, stop.signal);
  const stopOn = (cause: AbortSignal | undefined, why: string): void => {
    if (cause?.aborted) stop.abort(new Error(why));
    cause?.addEventListener('abort', () => stop.abort(new Error(why)), { signal: over.signal });
  };
  stopOn(cancelled, 'Cancelled.');
  stopOn(broken, 'Stopped, because the journal cannot be written.');
  const expire = (): void => stop.abort(new Error(`Stopped after the timeout of ${formatAge(timeout ?? 0)}.`));
  const timer = timeout === undefined ? undefined : setTimeout(expire, Math.min(timeout, LONGEST_TIMER));
  try {
    return await work(stop.signal);
  } finally {
    clearTimeout(timer);
    over.abort();
  }
}

/** The timeout is for the steps. A slow read, such as a log on a dead node, must not use it up before the first one. */
function plannedAgain(prepared: PreparedPlan, { timeout, signal }: Confirmation): Promise<Planned | string> {
  return within({ timeout: timeout === undefined ? undefined : Math.max(timeout, LONGEST_LOOK), signal }, (stop) =>
    prepared.planAgain(stop).catch((error: unknown) => {
      if (stop.aborted) return `${messageOf(stop.reason)} Nothing was changed.`;
      throw error;
    }),
  );
}

function outcomeOf(steps: PlanResult['steps'], blockers: readonly string[]): PlanResult['outcome'] {
  if (steps.some(({ state }) => state === 'failed')) return 'failed';
  return steps.every(isReached) && blockers.length === 0 ? 'done' : 'blocked';
}

/** It has time of its own: a run that timed out is the one whose leftovers matter most. */
async function concluded(planned: Planned, result: PlanResult, cancel?: AbortSignal): Promise<PlanResult> {
  const signal = AbortSignal.any([AbortSignal.timeout(LONGEST_LOOK), ...(cancel ? [cancel] : [])]);
  try {
    return withUnknownKept({ ...result, ...(await planned.conclude?.(result, signal)) });
  } catch (error) {
    const blocker = `What is left could not be listed: ${cancel?.aborted ? 'the run was cancelled.' : messageOf(error)}`;
    return {
      ...result,
      outcome: result.outcome === 'done' ? 'blocked' : result.outcome,
      blockers: [...result.blockers, blocker],
    };
  }
}

async function runLocked(prepared: PreparedPlan, confirmation: Confirmation): Promise<PlanResult> {
  const { preview, stateDir, pace } = prepared;
  const { timeout, onProgress } = confirmation;
  onProgress?.({ type: 'note', message: 'Checking that the plan still holds.' });
  const fresh = await plannedAgain(prepared, confirmation);
  if (typeof fresh === 'string') return blocked(preview, fresh);
  const { plan, drivers } = fresh;
  const current = { ...previewOf(plan, preview.origin), cluster: preview.cluster };
  if (current.outcome === 'blocked') return current;
  const added = unconfirmedSteps(prepared.plan, plan).map(({ description }) => description);
  if (added.length > 0)
    return blocked(current, `The plan has changed, so nothing was done. Review it again. New: ${added.join('; ')}`);

  const subject = subjectOf(prepared.plan);
  const past = await recall(stateDir, subject);
  const journal = withKeptFields(startJournal(stateDir, subject));
  const started = {
    ...current,
    planId: preview.planId,
    steps: preview.steps,
    runId: journal.runId,
    reason: confirmation.reason?.trim() || undefined,
    by: process.env.SUDO_USER ?? process.env.USER ?? process.env.USERNAME,
    answers: prepared.answers,
  };
  const memory = { ...prepared.plan.memory, ...plan.memory };
  journal.append({
    type: 'run',
    version: JOURNAL_VERSION,
    subject,
    plan: started,
    steps: plan.steps,
    memory,
    asked: prepared.asked,
  });
  for (const sighting of sightingsIn(prepared.plan)) journal.append({ type: 'seen', ...sighting });
  const { ends, stop } = await within({ ...confirmation, broken: journal.broken }, async (signal) => ({
    ends: await execute(plan.steps, drivers, { journal, past, pace, signal, timeout, onProgress }),
    stop: signal,
  }));
  const dropped = { state: 'skipped', detail: 'Planning again dropped it.' } as const;
  const steps = preview.steps.map((step) => ({ ...step, ...(ends.get(step.id) ?? dropped) }));
  const blockers = plan.unfinished ?? [];
  const interrupted = stop.aborted && !steps.every(isReached) ? messageOf(stop.reason) : undefined;
  const outcome = outcomeOf(steps, blockers);
  const ended = { ...started, steps, outcome, interrupted, blockers, warnings: plan.warnings };
  const result = await concluded(fresh, ended, confirmation.signal);
  journal.append({ type: 'end', result });
  if (!journal.broken.aborted) return result;
  const warning = `The journal lacks part of this run, so keep this result. ${messageOf(journal.broken.reason)}`;
  return { ...result, warnings: [warning, ...result.warnings] };
}

/** Applies what was confirmed, and no more. Throws a `UserError`, having changed nothing, for a plan that may not be. */
export async function applyPlan(prepared: PreparedPlan, confirmation: Confirmation): Promise<PlanResult> {
  const { preview, plan, stateDir, pace } = prepared;
  const { confirm, expectPlan, readOnlyContexts, onProgress } = confirmation;
  const refusal = prepared.refusal ?? readOnlyRefusal(preview.origin, await readOnlyPatterns(readOnlyContexts));
  if (refusal) throw new UserError(refusal);
  if (!confirmingNames(preview).includes(confirm))
    throw new UserError(
      `"${confirm}" does not confirm this plan, which is for "${plan.confirmName}". Nothing was changed.`,
    );
  if (expectPlan !== undefined && expectPlan !== preview.planId)
    return blocked(
      preview,
      `The plan is now ${preview.planId}, not ${expectPlan}, so nothing was done. Review it again.`,
    );
  if (preview.outcome === 'blocked') return preview;
  if (plan.steps.length === 0) return { ...preview, outcome: 'done' };

  const onWait = (pid: number): void =>
    onProgress?.({ type: 'note', message: `Waiting for another run (process ${pid}).` });
  const lock = await within(confirmation, (signal) => lockSubject(stateDir, subjectOf(plan), { pace, signal, onWait }));
  if ('heldBy' in lock)
    return blocked(
      preview,
      `Another run (process ${lock.heldBy}) is at work on ${plan.confirmName}. Try again once it ends.`,
    );
  return runLocked(prepared, confirmation).finally(() => lock.release());
}
