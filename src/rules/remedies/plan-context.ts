import type { Diagnosis } from '../../model/diagnosis';
import type { Observation } from '../../model/driver';
import { emptyPlan, scopeKey, type Plan, type Recollection, type Scope, type Step } from '../../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type Ref } from '../../model/ref';
import type { Finding, RemedyId, RemedyOffer } from '../../model/report';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import { AWS_ENDPOINT_SERVICE, HOSTED_CLUSTER } from '../../packs/hypershift/kinds';

/** All that a remedy is planned from. */
export interface Situation {
  snapshot: Snapshot;
  diagnosis: Diagnosis;
  now: number;
  /** The cluster, or the object that the remedy acts on. It may be gone. */
  target: Ref;
  /** The API server's. */
  scope: Scope;
  /** A plan from a dump is only read, so what the dump lacks does not block it. */
  isLive: boolean;
  past: Recollection;
  /** Milliseconds that a controller gets to react. */
  grace: number;
}

/** How a step that only waits is judged, from a fresh read each time. */
export interface Wait {
  /** Asked again with what it led to, until it asks for nothing new. */
  needs(step: Step, snapshot: Snapshot): Need[];
  judge(step: Step, snapshot: Snapshot, earlier?: Observation): Observation;
}

export function needOf(ref: Ref): Need {
  return { type: 'objects', kind: groupKindOf(ref), namespace: ref.namespace, name: ref.name };
}

/** For a wait whose object the snapshot lacks, or holds under a new UID. */
export function lostSight({ resource }: Step, snapshot: Snapshot): Observation {
  return snapshot.coverage(groupKindOf(resource), resource.namespace, resource.name) === 'complete'
    ? { state: 'absent', stalled: true, detail: `${refLabel(resource)} is gone, or is a new object of that name.` }
    : { state: 'unknown', detail: `${refLabel(resource)} cannot be read.` };
}

export function planIn({ target, scope }: Situation, title: string, parts: Partial<Plan>): Plan {
  return { ...emptyPlan(title, target), scopes: [scope], ...parts };
}

/** For a target that the snapshot lacks: gone is done, but unread is not. */
export function planWithoutTarget(situation: Situation, title: string): Plan {
  const { snapshot, target } = situation;
  return snapshot.coverage(groupKindOf(target), target.namespace, target.name) === 'complete'
    ? planIn(situation, title, { notes: [`${refLabel(target)} is gone.`] })
    : planIn(situation, title, { blockers: [`${refLabel(target)} cannot be read.`] });
}

/** One finding can span clusters, and a plan for one of them must not reach into another. */
export function isNeighbours({ diagnosis, target }: Pick<Situation, 'diagnosis' | 'target'>, ref: Ref): boolean {
  const [home, cluster] = [diagnosis.clusterOf(target), diagnosis.clusterOf(ref)];
  // An endpoint service may have outlived its cluster.
  if (home && isKind(home, HOSTED_CLUSTER) && isKind(ref, AWS_ENDPOINT_SERVICE) && !cluster) return true;
  return Boolean(home && cluster && isKind(cluster, groupKindOf(home)) && refKey(cluster) !== refKey(home));
}

/** Those of a cluster, or those whose chain runs through an object, without the remedies that act on a neighbour. */
export function findingsOn(situation: Pick<Situation, 'diagnosis' | 'target'>): Finding[] {
  const { diagnosis, target } = situation;
  return diagnosis.report.findings
    .filter(({ cluster, cause, chain, affected }) =>
      [...(cluster ? [cluster] : []), cause, ...chain, ...affected].some((ref) => refKey(ref) === refKey(target)),
    )
    .map((finding) => ({
      ...finding,
      remedies: finding.remedies.filter((offer) => !isNeighbours(situation, offer.target)),
    }));
}

export function offersOn(situation: Pick<Situation, 'diagnosis' | 'target'>, remedy: RemedyId): RemedyOffer[] {
  const offers = findingsOn(situation).flatMap(({ remedies }) => remedies.filter(({ id }) => id === remedy));
  return [...new Map(offers.map((offer) => [`${refKey(offer.target)} ${offer.finalizer}`, offer])).values()];
}

/** One plan that does what several do. A step that two of them hold is done once. */
export function joined(situation: Situation, title: string, plans: readonly Plan[]): Plan {
  const distinct = <Item>(
    pick: (plan: Plan) => Item[] | undefined,
    key: (item: Item) => string = JSON.stringify,
  ): Item[] => [...new Map(plans.flatMap((plan) => pick(plan) ?? []).map((item) => [key(item), item])).values()];
  return planIn(situation, title, {
    scopes: [situation.scope, ...distinct((plan) => plan.scopes.filter(({ type }) => type !== 'kubernetes'), scopeKey)],
    steps: distinct(
      (plan) => plan.steps,
      ({ id }) => id,
    ),
    kept: distinct((plan) => plan.kept),
    unknown: distinct((plan) => plan.unknown),
    leaked: distinct((plan) => plan.leaked),
    notes: distinct((plan) => plan.notes),
    nextSteps: distinct((plan) => plan.nextSteps),
    warnings: distinct((plan) => plan.warnings),
    blockers: distinct((plan) => plan.blockers),
    unfinished: distinct((plan) => plan.unfinished),
    memory: Object.fromEntries(plans.flatMap((plan) => Object.entries(plan.memory ?? {}))),
  });
}
