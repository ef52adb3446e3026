import { conditionsOf, hasFailureReason, type Condition } from '../model/condition';
import type { KubeObject } from '../model/object';
import type { JudgedCondition } from '../model/report';
import { formatTime } from '../model/time';
import type { ConditionSpec } from '../rules/pack';
import type { KindRules } from './rulebook';

export interface ConditionCheck {
  condition: Condition;
  index: number;
  spec: ConditionSpec;
  ok: boolean;
  /** A pack lists it; otherwise its name was read by convention. */
  listed: boolean;
}

/** By the API conventions, these two sum up the others. */
export function isSummary({ type }: Pick<Condition, 'type'>): boolean {
  return type === 'Ready' || type === 'Available';
}

function isOk({ type, status, reason = '' }: Condition, spec: ConditionSpec): boolean {
  if (spec.harmful?.includes(reason)) return false;
  if (spec.healthy === 'any' || status === spec.healthy || spec.harmless?.includes(reason)) return true;
  return status === 'Unknown' && !(spec.strict ?? isSummary({ type }));
}

/** Whether a bad condition is the controller's own word for a failure, as opposed to "not yet". */
export function isFailure({ condition, spec }: ConditionCheck): boolean {
  const { status, severity } = condition;
  if (severity === 'Error' || hasFailureReason(condition)) return true;
  return status !== 'Unknown' && (spec.failure ?? spec.decisive ?? (spec.healthy === 'False' && !spec.busyFor));
}

export function judge(object: KubeObject, kind: KindRules): ConditionCheck[] {
  return conditionsOf(object).map((condition, index) => {
    const { spec, listed } = kind.condition(condition.type);
    return { condition, index, spec, listed, ok: isOk(condition, spec) };
  });
}

/** A name is a poor guide, so an object that calls itself ready is believed over the details that nobody listed. */
export function troubling(checks: readonly ConditionCheck[]): ConditionCheck[] {
  const summaries = checks.filter(({ condition }) => isSummary(condition));
  const isReady = summaries.length > 0 && summaries.every(({ ok }) => ok);
  const rank = ({ spec, condition }: ConditionCheck): number => (spec.busyFor ? 2 : isSummary(condition) ? 0 : 1);
  return checks
    .filter(({ ok, listed, spec }) => !ok && (listed || !isReady || spec.failure === true))
    .toSorted((a, b) => rank(a) - rank(b));
}

export function toJudged({ condition, ok }: ConditionCheck): JudgedCondition {
  const { type, status, reason, message, since } = condition;
  const judged: JudgedCondition = { type, status, ok };
  if (reason) judged.reason = reason;
  if (message) judged.message = message;
  if (since !== undefined) judged.since = formatTime(since);
  return judged;
}
