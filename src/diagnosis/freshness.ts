// Whether an error still holds.
import { conditionOf } from '../model/condition';
import type { Complaint, Inquiry, Remark } from '../rules/inquiry';
import { WEIGHT } from '../rules/fault';
import { deletingSince, type KubeObject } from '../model/object';
import { MINUTE } from '../model/time';
import type { Rulebook } from './rulebook';
import { troubledSince } from './state';

/** controller-runtime retries a failure at least every 17 minutes, so two silent rounds mean that it has stopped. */
const FRESH_FOR = 35 * MINUTE;
/** The longest back-off, and a little more. */
export const CATCHES_UP_IN = 20 * MINUTE;
const RETRIED_WITHIN = 5 * MINUTE;
export const CLOCK_SKEW = 2 * MINUTE;
const STALE = 0.7;
const BURST = 0.64;
const OVERTAKEN = 0.5;

/** One reconcile may report a failure and then a success, each of another thing. */
const ONE_RECONCILE = MINUTE / 6;

/** When it last got past a step of its work. */
export function lastMoveOf(object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): number | undefined {
  const milestones = rulebook.gather(object, (rules) => rules.milestones?.(object, inquiry));
  return milestones.length > 0 ? Math.max(...milestones) : undefined;
}

export function isClearedBy(move: number | undefined, { time }: Remark): boolean {
  return move !== undefined && time !== undefined && time + ONE_RECONCILE < move;
}

/** An error that has cleared is no evidence; one that may have is little. */
export function freshness({ time, superseded }: Remark, object: KubeObject, inquiry: Inquiry): number {
  if (time === undefined) return superseded ? STALE : 1;
  const began = troubledSince(object, inquiry.state(object));
  const isDuringTrouble = began !== undefined && time >= began - CLOCK_SKEW;
  if (!isDuringTrouble && deletingSince(object) !== undefined) return 0;
  const ready = conditionOf(object, 'Ready');
  if (began === undefined && ready?.status === 'True' && time < (ready.since ?? 0)) return 0;
  if (!superseded && !inquiry.hasLasted(time, FRESH_FOR)) return 1;
  return isDuringTrouble ? STALE : 0;
}

/** A controller backs off by doubling, so it is never silent for much longer than it has been failing. */
function hasPassed(alike: readonly Complaint[], inquiry: Inquiry): boolean {
  const last = Math.max(...alike.map(({ time = Infinity }) => time));
  if (alike.length === 1 && alike[0]?.count === 1) return last < Infinity && inquiry.hasLasted(last, RETRIED_WITHIN);
  const span = last - Math.min(...alike.map(({ since = -Infinity }) => since));
  return span > 0 && span < RETRIED_WITHIN && inquiry.hasLasted(last, 2 * (RETRIED_WITHIN + span));
}

/** An error that came once, or in one short burst, has passed; the more surely if another came after it. */
export function discountPassed(complaint: Complaint, all: readonly Complaint[], inquiry: Inquiry): Complaint {
  const { code, weight, count, time = Infinity } = complaint;
  const alike = all.filter((other) => other.code === code);
  if (!hasPassed(alike, inquiry)) return complaint;
  const isOvertaken = all.some((other) => other.code !== code && (other.time ?? 0) > time + RETRIED_WITHIN);
  // An error that is final is said only once.
  const isLone = alike.length === 1 && count === 1;
  if (isLone && weight < WEIGHT.plausible) return complaint;
  return { ...complaint, weight: weight * (isOvertaken ? OVERTAKEN : isLone ? STALE : BURST) };
}
