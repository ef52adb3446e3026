import { flagAt, numberAt, textAt } from '../model/field';
import { named, observed } from '../rules/fault';
import { createdAt, deletingSince, finalizersOf, type KubeObject } from '../model/object';
import { conditionEvidence } from '../rules/message';
import type { State, Symptom } from '../rules/hooks';
import { formatTime, MINUTE } from '../model/time';
import { isFailure, judge, troubling } from './conditions';
import type { Rulebook } from './rulebook';

const DELETION_PATIENCE = 15 * MINUTE;
const CONDITION_PATIENCE = 40 * MINUTE;
const FAILED_PHASE = /^(?:Failed|Error|Errored)$/i;
const EARLY_PHASE = /^(?:Pending|Provisioning|Creating|Installing|Initializing)$/i;
const SETTLED: State = { phase: 'Active', symptoms: [] };

/** Deleting outranks whatever the conditions say: many controllers stop writing them. */
function deleting(object: KubeObject, since: number, patience: number): State {
  const finalizers = finalizersOf(object);
  const held =
    finalizers.length > 0
      ? `, and still has ${finalizers.length > 1 ? 'finalizers' : 'finalizer'} ${finalizers.join(', ')}`
      : '';
  const field = finalizers.length > 0 ? 'finalizers' : 'deletionTimestamp';
  const evidence = {
    ...observed(object, `${named(object)} was deleted${held}`, 'metadata', field),
    time: formatTime(since),
  };
  return { phase: 'Deleting', since, symptoms: [{ text: 'has been deleting', since, patience, evidence }] };
}

function byConventions(object: KubeObject, rulebook: Rulebook): State {
  const verdicts = judge(object, rulebook.of(object));
  const symptoms = troubling(verdicts).map((verdict): Symptom => {
    const { condition, spec, index } = verdict;
    return {
      text: `has reported ${condition.type}=${condition.status}`,
      since: condition.since,
      patience: spec.busyFor ?? CONDITION_PATIENCE,
      busy: spec.busyFor !== undefined,
      failure: isFailure(verdict),
      evidence: conditionEvidence(object, condition, 'status', 'conditions', index),
    };
  });
  const phase = textAt(object, 'status', 'phase');
  const isUnready = flagAt(object, 'status', 'ready') === false || EARLY_PHASE.test(phase ?? '');
  if (FAILED_PHASE.test(phase ?? '') || textAt(object, 'status', 'failureMessage'))
    symptoms.unshift({ text: 'has failed', patience: 0, final: true });
  else if (symptoms.length === 0 && (isUnready || textAt(object, 'status', 'errorMessage')))
    symptoms.push({ text: phase ? `is ${phase}` : 'is not ready', patience: CONDITION_PATIENCE });
  // Nothing dates a change of the spec, and most are seen within a second, so this alone is never an alarm.
  if ((numberAt(object, 'status', 'observedGeneration') || Infinity) < (numberAt(object.metadata, 'generation') ?? 0))
    symptoms.push({ text: 'has a change that its controller has not acted on', patience: Infinity, busy: true });
  return { phase: phase ?? (symptoms.length > 0 ? 'NotReady' : verdicts.length > 0 ? 'Ready' : 'Active'), symptoms };
}

/** What an object says of itself. It depends on nothing else, not even the time. */
export function stateOf(object: KubeObject, rulebook: Rulebook): State {
  const deleted = deletingSince(object);
  if (deleted !== undefined)
    return deleting(object, deleted, rulebook.ask(object, (rules) => rules.deletionPatience) ?? DELETION_PATIENCE);
  if (rulebook.of(object).standing === 'data') return SETTLED;
  return rulebook
    .of(object)
    .rules.reduce((state, rules) => rules.state?.(object, state) ?? state, byConventions(object, rulebook));
}

export function startOf(symptom: Symptom, object: KubeObject): number | undefined {
  return symptom.since ?? createdAt(object);
}

/** When the oldest symptom began. */
export function troubledSince(object: KubeObject, { symptoms }: State): number | undefined {
  const starts = symptoms.flatMap((symptom) => startOf(symptom, object) ?? []);
  return starts.length > 0 ? Math.min(...starts) : undefined;
}
