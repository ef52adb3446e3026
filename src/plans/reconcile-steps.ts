import type { Diagnosis } from '../model/diagnosis';
import type { Observation } from '../model/driver';
import type { Plan, Step } from '../model/plan';
import { groupKindOf, refKey, refLabel, type Ref } from '../model/ref';
import type { Finding, NextStep, RemedyOffer } from '../model/report';
import type { Snapshot } from '../model/snapshot';
import { MINUTE } from '../model/time';
import { fixCommand, followGuestCommand } from '../present/pasted-commands';
import { WORK_MOVES } from '../rules/remedies/blocked-work';
import { findingsOn, mergePlans, planIn, type RemedyContext } from '../rules/remedies/context';
import { FORCE } from '../rules/remedies/remedy';
import { findRemedy } from './remedies';

const TITLE = 'Reconcile Cluster';
const IN_GUEST =
  'The trail leads into the guest cluster, where Reconcile changes nothing. To see what would help there:';

export function problemsOf(context: Pick<RemedyContext, 'diagnosis' | 'target'>): Finding[] {
  return findingsOn(context).filter(({ severity }) => severity !== 'info');
}

export function leastForceful({ remedies }: Finding): RemedyOffer[] {
  const id = FORCE.flatMap((force) => remedies.filter((offer) => findRemedy(offer.id)?.unasked === force))[0]?.id;
  return remedies.filter((offer) => offer.id === id);
}

export function stepsByHand(finding: Finding): NextStep[] {
  const forceful = finding.remedies.filter(({ id }) => !findRemedy(id)?.unasked);
  return [
    ...(finding.guest ? [{ text: IN_GUEST, command: followGuestCommand(finding.guest.cluster) }] : []),
    ...(finding.nextSteps ?? []),
    ...forceful.map((offer) => ({
      text: `${offer.title}${findRemedy(offer.id)?.lastResort ? ', a last resort' : ''}: Reconcile never does this unasked. To see its plan:`,
      command: fixCommand(offer),
    })),
  ];
}

/** Healthy, or gone if it was being deleted. `troubled` is what waiting may not mend. */
export function judgeHealth(
  snapshot: Snapshot,
  diagnosis: Diagnosis,
  target: Ref,
): Observation & { troubled?: boolean } {
  const label = refLabel(target);
  if (!snapshot.resolve(target)) {
    const isRead = snapshot.coverage(groupKindOf(target), target.namespace, target.name) === 'complete';
    return isRead
      ? { state: 'present', detail: `${label} is gone.` }
      : { state: 'unknown', detail: `${label} cannot be read.`, troubled: true };
  }
  const status =
    diagnosis.report.clusters.find(({ ref }) => refKey(ref) === refKey(target)) ?? diagnosis.status(target);
  const health = status?.health ?? 'unknown';
  const [trouble] = problemsOf({ diagnosis, target });
  if (health === 'healthy' && !trouble) return { state: 'present', detail: `${label} is healthy.` };
  const state =
    health === 'unknown' ? `The health of ${label} is unknown.` : `${label} is ${health} (${status?.phase}).`;
  // A controller that never catches up is stalled too.
  const lagging = diagnosis.report.waiting.find(({ ref, catchingUp }) => catchingUp && refKey(ref) === refKey(target));
  return {
    state: 'absent',
    detail: trouble?.summary ?? lagging?.text ?? state,
    troubled: trouble !== undefined || lagging !== undefined || health !== 'progressing',
  };
}

function conditionNotes({ diagnosis, target }: RemedyContext): string[] {
  const conditions = diagnosis.report.clusters.find(({ ref }) => refKey(ref) === refKey(target))?.conditions ?? [];
  return conditions
    .filter(({ ok, computed }) => !ok || computed)
    .map(
      ({ type, status, computed, message }) =>
        `${type}=${status}${computed ? ' (recomputed)' : ''}${message ? `: ${message}` : ''}`,
    );
}

/** One plan from the plans of the least forceful remedies. One that is blocked does not hold up the others. */
export function planReconciliation(context: RemedyContext, remedies: readonly Plan[]): Plan {
  const { snapshot, diagnosis, target, scope } = context;
  const manual = problemsOf(context).filter((finding) => leastForceful(finding).length === 0);
  const runnable = remedies.map((plan) =>
    plan.blockers.length === 0
      ? // The watch of the whole cluster stands in for those.
        { ...plan, steps: plan.steps.filter(({ operation }) => operation !== WORK_MOVES) }
      : {
          ...plan,
          steps: [],
          blockers: [],
          unfinished: plan.blockers.map((blocker) => `${plan.title} is blocked. ${blocker}`),
        },
  );
  const findings = planIn(context, TITLE, {
    notes: conditionNotes(context),
    unfinished: manual.map(({ summary }) => `No automatic remedy: ${summary}`),
    nextSteps: manual.flatMap(stepsByHand),
  });
  const plan = mergePlans(context, TITLE, [findings, ...runnable]);
  const health = judgeHealth(snapshot, diagnosis, target);
  if (plan.steps.length === 0 && plan.unfinished?.length) return plan;
  if (plan.steps.length === 0 && health.state === 'present')
    return { ...plan, notes: [health.detail ?? '', ...(plan.notes ?? [])] };

  const watch: Step = {
    id: `watch/${refKey(target)}`,
    description: `Watch ${refLabel(target)} until it is healthy, or gone if it is being deleted`,
    reason: plan.steps.length > 0 ? 'Its controllers do the rest.' : `Waiting is the least force. ${health.detail}`,
    resource: target,
    scope,
    operation: 'watch-cluster',
    args: {},
    goal: 'present',
    after: plan.steps.map(({ id }) => id),
    irreversible: false,
    patience: 20 * MINUTE,
  };
  // The watch has the last word: a finding with no remedy may clear once the others have.
  const unfinished = runnable.flatMap((each) => each.unfinished ?? []);
  return {
    ...plan,
    steps: [...plan.steps, watch],
    unfinished,
    warnings: [...plan.warnings, ...(findings.unfinished ?? [])],
  };
}
