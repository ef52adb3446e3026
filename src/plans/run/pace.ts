import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../model/time';

/** How fast and how long a run goes. Times are in milliseconds. */
export interface Pace {
  /** Calls in flight at once. */
  parallel: number;
  /** Tries in a row of a call that is throttled or unanswered. */
  attempts: number;
  /** The pause between two looks or tries doubles from the first to the longest. */
  firstPause: number;
  longestPause: number;
  /** For a step that names no patience: how long its goal may take, and how long a dependency may refuse it. */
  patience: number;
  dependencyPatience: number;
  /** How long to wait for another run on the same subject. */
  lockPatience: number;
  /** How long a plan waits for an account to answer, before it counts as unread. */
  surveyPatience: number;
  /** How long a run that was stopped looks for the effect of the writes that it sent. */
  lastLookPatience: number;
  now(): number;
  sleep(milliseconds: number, signal: AbortSignal): Promise<void>;
}

export const DEFAULT_PACE: Pace = {
  parallel: 6,
  attempts: 8,
  firstPause: 250,
  longestPause: 5 * SECOND,
  patience: 10 * MINUTE,
  dependencyPatience: 90 * SECOND,
  lockPatience: 30 * SECOND,
  surveyPatience: MINUTE,
  lastLookPatience: 5 * SECOND,
  now: () => performance.now(),
  sleep: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }),
};

/** With jitter, so that parallel steps do not come back together. */
export function pauseAfter(round: number, pace: Pace): number {
  return Math.min(pace.longestPause, pace.firstPause * 2 ** round) * (0.75 + Math.random() / 4);
}

export type Limiter = <Value>(call: () => Promise<Value>) => Promise<Value>;

/** Bounds calls rather than steps, so that a step that waits holds up no other. */
export function createLimiter(slots: number): Limiter {
  const queue: (() => void)[] = [];
  let free = slots;
  return async (call) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await call();
    } finally {
      const next = queue.shift();
      if (next) next();
      else free += 1;
    }
  };
}
