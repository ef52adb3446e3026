import { conditionsOf, type Condition } from '../model/condition';
import type { KubeObject } from '../model/object';
import type { JudgedCondition } from '../model/report';
import type { ConditionSpec } from '../rules/pack';
import { formatTime, HOUR } from '../model/time';
import type { KindRules } from './rulebook';

export interface Verdict {
  condition: Condition;
  index: number;
  spec: ConditionSpec;
  ok: boolean;
  /** A system lists it; otherwise its name was read by convention. */
  listed: boolean;
}

const SUMMARY = /^(?:Ready|Available)$/;
const BUSY =
  /^(?:Progressing|Reconciling|Deleting|Terminating|Updating\w*|Upgrading|Scaling\w+|RollingOut|Remediating|Issuing)$/;
const BAD =
  /(?:Degraded|Fail(?:ed|ing|ure)|Errors?|Stalled|Pressure|Unavailable|Unreachable|Unhealthy|Blocked|Invalid|Missing|NotFound)$/;
const GOOD =
  /^Valid|(?:Ready|Available|Succe(?:eded|ss|ssful)|Healthy|Synced|Valid|Validated|Established|Reconciled|Applied|Provisioned|Initialized|Created|Accepted)$/;

/** How Kubernetes APIs name their conditions. */
function byConvention(type: string): ConditionSpec {
  if (BUSY.test(type)) return { type, healthy: 'False', busyFor: 2 * HOUR };
  if (BAD.test(type) && !/^Not?[A-Z]/.test(type)) return { type, healthy: 'False' };
  if (GOOD.test(type) && !/Not[A-Z]|UpdateAvailable|UpgradeAvailable/.test(type)) return { type, healthy: 'True' };
  return { type, healthy: 'any' };
}

function isOk({ type, status, reason = '' }: Condition, spec: ConditionSpec): boolean {
  if (spec.harmful?.includes(reason)) return false;
  if (spec.healthy === 'any' || status === spec.healthy || spec.harmless?.includes(reason)) return true;
  return status === 'Unknown' && !(spec.strict ?? SUMMARY.test(type));
}

/** Whether a bad condition is the controller's own word for a failure, as opposed to "not yet". */
export function isFailure({ condition: { type, status, reason = '', severity }, spec }: Verdict): boolean {
  if (severity === 'Error' || /Fail|Error|Invalid/.test(reason)) return true;
  return status !== 'Unknown' && (spec.failure === true || spec.decisive === true || BAD.test(type));
}

export function judge(object: KubeObject, kind: KindRules): Verdict[] {
  const isClosed = kind.rules.some((rules) => rules.listsEveryCondition);
  return conditionsOf(object).map((condition, index) => {
    const listed = kind.conditions.get(condition.type);
    const isIgnored =
      isClosed && !listed && !kind.rules.some((rules) => rules.unlistedConditions?.test(condition.type));
    const spec = listed ?? (isIgnored ? { type: condition.type, healthy: 'any' } : byConvention(condition.type));
    return { condition, index, spec, ok: isOk(condition, spec), listed: listed !== undefined || isClosed };
  });
}

/** A name is a poor guide, so an object that calls itself ready is believed over the details that nobody listed. */
export function troubling(verdicts: readonly Verdict[]): Verdict[] {
  const summaries = verdicts.filter(({ condition }) => SUMMARY.test(condition.type));
  const isReady = summaries.length > 0 && summaries.every(({ ok }) => ok);
  const rank = ({ spec, condition }: Verdict): number => (spec.busyFor ? 2 : SUMMARY.test(condition.type) ? 0 : 1);
  return verdicts
    .filter(({ ok, listed, condition }) => !ok && (listed || !isReady || /Degraded$|^Synced$/.test(condition.type)))
    .toSorted((a, b) => rank(a) - rank(b));
}

export function toJudged({ condition, ok }: Verdict): JudgedCondition {
  const { type, status, reason, message, since } = condition;
  const judged: JudgedCondition = { type, status, ok };
  if (reason) judged.reason = reason;
  if (message) judged.message = message;
  if (since !== undefined) judged.since = formatTime(since);
  return judged;
}
