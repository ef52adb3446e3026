import { createdAt, deletingSince, finalizersOf, type KubeObject } from '../model/object';
import { firstErrorAt, isDeletionUndated, isHearsay, printedFormOf } from '../model/printed';
import { formatTime } from '../model/time';
import { named, observed } from '../rules/fault';
import type { State, Symptom } from '../rules/hooks';
import type { Inquiry } from '../rules/inquiry';
import { conditionEvidence } from '../rules/message';
import { isFailure, judge, troubling } from './conditions';
import type { KindRules, Rulebook } from './rulebook';

const SETTLED: State = { phase: 'Active', symptoms: [] };

/** Deleting outranks whatever the conditions say: many controllers stop writing them. */
function deleting(object: KubeObject, since: number, timeLimit: number): State {
  const finalizers = finalizersOf(object);
  const held =
    finalizers.length > 0
      ? `, and still has ${finalizers.length > 1 ? 'finalizers' : 'finalizer'} ${finalizers.join(', ')}`
      : '';
  if (isDeletionUndated(object))
    return {
      phase: 'Deleting',
      symptoms: [{ text: 'has been deleting for a time that the text does not show', timeLimit }],
    };
  const field = finalizers.length > 0 ? 'finalizers' : 'deletionTimestamp';
  const evidence = {
    ...observed(object, `${named(object)} was deleted${held}`, 'metadata', field),
    time: formatTime(since),
  };
  return { phase: 'Deleting', since, symptoms: [{ text: 'has been deleting', since, timeLimit, evidence }] };
}

/** A stand-in for an object that only a log or events tell of. No rule can judge its fields, since it has none. */
function reportedFailing(object: KubeObject, timeLimit: number): State {
  return {
    phase: 'Failing',
    symptoms: [{ text: 'has had errors', since: firstErrorAt(object), timeLimit, failure: true }],
  };
}

function byConditions(object: KubeObject, kind: KindRules): State {
  const checks = judge(object, kind);
  const symptoms = troubling(checks).map((check): Symptom => {
    const { condition, spec, index } = check;
    return {
      text: `has reported ${condition.type}=${condition.status}`,
      since: condition.since,
      timeLimit: spec.busyFor ?? kind.limit('condition'),
      busy: spec.busyFor !== undefined,
      failure: isFailure(check),
      evidence: conditionEvidence(object, condition, 'status', 'conditions', index),
    };
  });
  return { phase: symptoms.length > 0 ? 'NotReady' : checks.length > 0 ? 'Ready' : 'Active', symptoms };
}

/** What an object says of itself. It depends on nothing else, not even the time. */
export function stateOf(object: KubeObject, rulebook: Rulebook): State {
  const [kind, deleted] = [rulebook.of(object), deletingSince(object)];
  if (deleted !== undefined) return deleting(object, deleted, kind.limit('deleting'));
  if (isHearsay(object)) return reportedFailing(object, kind.limit('condition'));
  if (kind.role === 'data') return SETTLED;
  return kind.rules.reduceRight(
    (state, rules) => rules.state?.(object, state, kind.limit) ?? state,
    byConditions(object, kind),
  );
}

export function renewsDates(object: KubeObject, rulebook: Rulebook): boolean {
  return rulebook.of(object).rules.some((rules) => rules.renewsDates);
}

export function startOf(symptom: Symptom, object: KubeObject): number | undefined {
  return symptom.since ?? createdAt(object);
}

/** When the oldest symptom began. */
export function troubledSince(object: KubeObject, { symptoms }: State): number | undefined {
  const starts = symptoms.flatMap((symptom) => startOf(symptom, object) ?? []);
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

/** Its trouble may be older than it looks: the time is a guess, or the text that it was read from gives it no age. */
export function mayBeOlder(object: KubeObject, inquiry: Inquiry & { isTimeGuessed: boolean }): boolean {
  if (inquiry.isTimeGuessed) return true;
  return printedFormOf(object) !== undefined && troubledSince(object, inquiry.state(object)) === undefined;
}
