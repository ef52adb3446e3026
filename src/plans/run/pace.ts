import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../model/time';
import { backoff } from '../../net/backoff';

/** How fast and how long a run goes. Times are in milliseconds. */
export interface Pace {
  /** Calls in flight at once. It bounds calls rather than steps, so that a step that waits holds up no other. */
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

export function pauseAfter(round: number, pace: Pace): number {
  return backoff(round + 1, pace.firstPause, pace.longestPause);
}
