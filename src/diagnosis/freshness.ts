// Whether an error still holds.
import { conditionOf } from '../model/condition';
import { isDeleting, type KubeObject } from '../model/object';
import { MINUTE } from '../model/time';
import { isAtLeast } from '../rules/fault';
import type { Inquiry } from '../rules/inquiry';
import type { Message, ObjectError } from '../rules/message';
import type { RecordingInquiry } from './inquiry';
import { troubledSince } from './state';

/** controller-runtime retries a failure at least every 17 minutes, so two silent rounds mean that it has stopped. */
const FRESH_FOR = 35 * MINUTE;
/** The longest back-off, and a little more. */
export const CATCHES_UP_IN = 20 * MINUTE;
const RETRIED_WITHIN = 5 * MINUTE;
export const CLOCK_SKEW = 2 * MINUTE;
/** One reconcile may report a failure and then a success, each of another thing. */
const ONE_RECONCILE = MINUTE / 6;

/** When it last got past a step of its work. */
export function lastMoveOf(object: KubeObject, inquiry: RecordingInquiry): number | undefined {
  const milestones = inquiry.rulebook.gather(object, (rules) => rules.milestones?.(object, inquiry));
  return milestones.length > 0 ? Math.max(...milestones) : undefined;
}

export function isClearedBy(move: number | undefined, { time }: Message): boolean {
  return move !== undefined && time !== undefined && time + ONE_RECONCILE < move;
}

/** What has cleared is no evidence. What is old came during the present trouble, and has stopped coming. */
export function currencyOf(
  { time, superseded }: Message,
  object: KubeObject,
  inquiry: Inquiry,
): 'current' | 'old' | 'cleared' {
  if (time === undefined) return superseded ? 'old' : 'current';
  const began = troubledSince(object, inquiry.state(object));
  const isDuringTrouble = began !== undefined && time >= began - CLOCK_SKEW;
  if (!isDuringTrouble && isDeleting(object)) return 'cleared';
  const ready = began === undefined ? conditionOf(object, 'Ready') : undefined;
  if (ready?.status === 'True' && time < (ready.since ?? 0)) return 'cleared';
  if (!superseded && !inquiry.hasLasted(time, FRESH_FOR)) return 'current';
  return isDuringTrouble ? 'old' : 'cleared';
}

/**
 * Whether the errors of one class came once, or in one short burst, and then stopped. A controller backs off by
 * doubling, so it is never silent for much longer than it has been failing.
 */
export function hasPassed(code: string, all: readonly ObjectError[], inquiry: Inquiry): boolean {
  const alike = all.filter((error) => error.code === code);
  const last = alike.reduce((latest, { time = Infinity }) => Math.max(latest, time), -Infinity);
  const [lone] = alike.length === 1 ? alike : [];
  // An error that is final is said only once, so a mere hint stays one.
  if (lone?.count === 1)
    return isAtLeast(lone.basis, 'general') && last < Infinity && inquiry.hasLasted(last, RETRIED_WITHIN);
  const span = last - alike.reduce((first, { since = -Infinity }) => Math.min(first, since), Infinity);
  return span > 0 && span < RETRIED_WITHIN && inquiry.hasLasted(last, 2 * (RETRIED_WITHIN + span));
}
