import { conditionsAt } from '../model/condition';
import { textAt } from '../model/field';
import type { Complaint, Inquiry, Remark } from '../rules/inquiry';
import { WEIGHT } from '../rules/fault';
import { deletingSince, type KubeObject } from '../model/object';
import { conditionRemark, statusRemark } from '../rules/message';
import type { Outcome } from '../rules/hooks';
import { judge } from './conditions';
import { classify, NOISE, POLLING, signatureOf, soundsLikeError, UNCLASSIFIED } from './error-class';
import { CATCHES_UP_IN, CLOCK_SKEW, discountPassed, freshness, isClearedBy, lastMoveOf } from './freshness';
import { logRemarks } from './log-remarks';
import type { Rulebook } from './rulebook';

const MAX_COMPLAINTS = 12;
const MAX_WAITS = 2;
const WAITING = /\bwait|\bstill\b|not (?:yet|ready)|\bblocked\b/i;
const MAX_CLASSIFIED_LENGTH = 4000;
const TERMINAL_FIELDS = [
  ['status', 'failureMessage'],
  ['status', 'errorMessage'],
  ['status', 'deprecated', 'v1beta1', 'failureMessage'],
];
const OTHER_CONDITIONS = [
  ['status', 'v1beta2', 'conditions'],
  ['status', 'providerStatus', 'conditions'],
];

function conditionRemarks(object: KubeObject, rulebook: Rulebook): Remark[] {
  const deleted = deletingSince(object);
  const own = judge(object, rulebook.of(object)).flatMap(({ condition, spec, ok, listed, index }): Remark[] => {
    // What nobody listed may mean anything, so its words decide.
    const isDoubtful =
      !listed && condition.status !== spec.healthy && (spec.healthy !== 'any' || condition.status !== 'True');
    if (ok && !isDoubtful) return [];
    const isFrozen = deleted !== undefined && (condition.since ?? deleted) < deleted - CLOCK_SKEW;
    const remark = conditionRemark(object, condition, 'status', 'conditions', index);
    return [
      {
        ...remark,
        code: ok ? undefined : spec.code,
        relayed: spec.relayed,
        decisive: spec.decisive && deleted === undefined,
        superseded: isFrozen,
      },
    ];
  });
  const others = OTHER_CONDITIONS.flatMap((path) =>
    conditionsAt(object, ...path).flatMap((condition, index) =>
      condition.message && (condition.status !== 'True' || /Fail|Deleting/.test(`${condition.type}${condition.reason}`))
        ? { ...conditionRemark(object, condition, ...path, index), relayed: path.includes('v1beta2') }
        : [],
    ),
  );
  return [...own, ...others];
}

function statusRemarks(object: KubeObject): Remark[] {
  const terminal = TERMINAL_FIELDS.flatMap((path): Remark[] => {
    const text = textAt(object, ...path);
    const superseded = deletingSince(object) !== undefined;
    return text ? [{ ...statusRemark(object, text, ...path), weight: WEIGHT.likely, superseded }] : [];
  });
  const loose = ['message', 'error', 'lastError'].flatMap((field): Remark[] => {
    const text = textAt(object, 'status', field);
    return text ? [{ ...statusRemark(object, text, 'status', field), isError: field !== 'message' }] : [];
  });
  return [...terminal, ...loose];
}

function weigh(remark: Remark, fresh: number): Complaint[] {
  const text = remark.text.slice(0, MAX_CLASSIFIED_LENGTH);
  if (fresh === 0 || NOISE.test(text)) return [];
  const known = classify(text);
  if (!known && !remark.isError && !remark.decisive && !soundsLikeError(text)) return [];
  let weight = known?.weight ?? (remark.isError && remark.count !== 1 ? UNCLASSIFIED.weight : WEIGHT.weak);
  const isVague = !known || known.code === 'dns-error' || known.code === 'network-error';
  if (isVague && POLLING.test(text)) weight = WEIGHT.weak;
  if (remark.relayed) weight = known ? weight - 4 : WEIGHT.faint - 4;
  weight = Math.max(weight, remark.weight ?? 0, remark.decisive ? WEIGHT.strong + 3 : 0);
  const code = known?.code ?? remark.code ?? (remark.decisive ? 'invalid-configuration' : UNCLASSIFIED.code);
  return [{ ...remark, code, weight: weight * fresh }];
}

export function remarksOn(object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): Remark[] {
  return [
    ...statusRemarks(object),
    ...conditionRemarks(object, rulebook),
    ...rulebook.gather(object, (rules) => rules.remarks?.(object, inquiry)),
    ...logRemarks(object, inquiry),
  ];
}

/** The API server of a cluster that is being deleted is meant to stop answering. */
function discountFarewell(complaint: Complaint, object: KubeObject): Complaint {
  const isExpected =
    deletingSince(object) !== undefined &&
    (complaint.code === 'dns-error' || complaint.code === 'network-error') &&
    complaint.text.includes(':6443');
  return isExpected ? { ...complaint, weight: Math.min(complaint.weight, WEIGHT.faint + 1) } : complaint;
}

function outcomeOf(remark: Remark, object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): Outcome | undefined {
  return rulebook.ask(object, (rules) => rules.outcome?.(remark, object, inquiry));
}

/** What has just ended of all that held the object up. Its controller is given one round of retries to notice. */
export function recentOutcome(object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): Outcome | undefined {
  return remarksOn(object, inquiry, rulebook)
    .flatMap((remark) => {
      const outcome = outcomeOf(remark, object, inquiry, rulebook);
      const at = outcome && (outcome.at ?? remark.time);
      return outcome && at !== undefined && !inquiry.hasLasted(at, CATCHES_UP_IN) ? [{ ...outcome, at }] : [];
    })
    .toSorted((a, b) => b.at - a.at)[0];
}

export function complaintsOf(object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): Complaint[] {
  const moved = lastMoveOf(object, inquiry, rulebook);
  const ranked = remarksOn(object, inquiry, rulebook)
    .filter((remark) => !isClearedBy(moved, remark))
    .flatMap((remark) => weigh(remark, freshness(remark, object, inquiry)))
    .filter((complaint) => !outcomeOf(complaint, object, inquiry, rulebook))
    .map((complaint, _index, all) => discountPassed(complaint, all, inquiry))
    .map((complaint) => discountFarewell(complaint, object))
    .toSorted((a, b) => b.weight - a.weight || (b.time ?? Infinity) - (a.time ?? Infinity) || 0);
  const distinct = new Map<string, Complaint>();
  for (const complaint of ranked) {
    const signature = `${complaint.evidence.path === undefined}${signatureOf(complaint.text)}`;
    const first = distinct.get(signature);
    const count = first?.count === undefined ? undefined : first.count + (complaint.count ?? 1);
    distinct.set(signature, first ? { ...first, count } : complaint);
  }
  return [...distinct.values()]
    .toSorted((a, b) => b.weight - a.weight || (b.count ?? Infinity) - (a.count ?? Infinity) || 0)
    .slice(0, MAX_COMPLAINTS);
}

export function loggedWaits(object: KubeObject, inquiry: Inquiry, rulebook: Rulebook): Remark[] {
  return logRemarks(object, inquiry)
    .filter((remark) => WAITING.test(remark.text) && freshness(remark, object, inquiry) > 0)
    .filter((remark) => !outcomeOf(remark, object, inquiry, rulebook))
    .toSorted((a, b) => (b.time ?? 0) - (a.time ?? 0))
    .slice(0, MAX_WAITS);
}
