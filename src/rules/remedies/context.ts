import type { Diagnosis } from '../../model/diagnosis';
import type { Observation } from '../../model/driver';
import { emptyPlan, scopeKey, type Plan, type Recollection, type Scope, type Step } from '../../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type GroupKind, type Ref } from '../../model/ref';
import type { Finding, RemedyId, RemedyOffer } from '../../model/report';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import type { FinalizerSpec } from '../pack';
import type { PackRemedies } from './remedy';

/** All that a remedy is planned from. */
export interface RemedyContext {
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
  /** Every pack's, for a remedy that applies to all systems. */
  packs: readonly PackRemedies[];
  /** The namespaces that have Pods on a node. Nothing until a `needs` has asked, or if the server does not tell. */
  namespacesOn?(node: string): readonly string[] | undefined;
  /** A user's packs know finalizers too. */
  finalizerSpec(kind: GroupKind, name: string): FinalizerSpec | undefined;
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
export function observeMissing({ resource }: Step, snapshot: Snapshot): Observation {
  return snapshot.coverage(groupKindOf(resource), resource.namespace, resource.name) === 'complete'
    ? { state: 'absent', stalled: true, detail: `${refLabel(resource)} is gone, or is a new object of that name.` }
    : { state: 'unknown', detail: `${refLabel(resource)} cannot be read.` };
}

export function planIn({ target, scope }: RemedyContext, title: string, parts: Partial<Plan>): Plan {
  return { ...emptyPlan(title, target), scopes: [scope], ...parts };
}

/** For a target that the snapshot lacks: gone is done, but unread is not. */
export function planWithoutTarget(context: RemedyContext, title: string): Plan {
  const { snapshot, target } = context;
  return snapshot.coverage(groupKindOf(target), target.namespace, target.name) === 'complete'
    ? planIn(context, title, { notes: [`${refLabel(target)} is gone.`] })
    : planIn(context, title, { blockers: [`${refLabel(target)} cannot be read.`] });
}

/** One finding can span clusters, and a plan for one of them must not reach into another. */
export function isOfAnotherCluster(
  { diagnosis, target }: Pick<RemedyContext, 'diagnosis' | 'target'>,
  ref: Ref,
): boolean {
  const [home, cluster] = [diagnosis.clusterOf(target), diagnosis.clusterOf(ref)];
  // A part of the same system that has no cluster has outlived its own.
  if (home && !cluster && ref.namespace && groupKindOf(ref).group === groupKindOf(home).group) return true;
  return Boolean(home && cluster && isKind(cluster, groupKindOf(home)) && refKey(cluster) !== refKey(home));
}

/** Those of a cluster, or those whose chain runs through an object, without the remedies that act on a neighbour. */
export function findingsOn(context: Pick<RemedyContext, 'diagnosis' | 'target'>): Finding[] {
  const { diagnosis, target } = context;
  return diagnosis.report.findings
    .filter(({ cluster, cause, chain, affected }) =>
      [...(cluster ? [cluster] : []), cause, ...chain, ...affected].some((ref) => refKey(ref) === refKey(target)),
    )
    .map((finding) => ({
      ...finding,
      remedies: finding.remedies.filter(({ target: other }) => !other.guest && !isOfAnotherCluster(context, other)),
    }));
}

export function offersOn(context: Pick<RemedyContext, 'diagnosis' | 'target'>, remedy: RemedyId): RemedyOffer[] {
  const offers = findingsOn(context).flatMap(({ remedies }) => remedies.filter(({ id }) => id === remedy));
  return [...new Map(offers.map((offer) => [`${refKey(offer.target)} ${offer.finalizer}`, offer])).values()];
}

/** One plan that does what several do. A step that two of them hold is done once. */
export function mergePlans(context: RemedyContext, title: string, plans: readonly Plan[]): Plan {
  const distinct = <Item>(
    pick: (plan: Plan) => Item[] | undefined,
    key: (item: Item) => string = JSON.stringify,
  ): Item[] => [...new Map(plans.flatMap((plan) => pick(plan) ?? []).map((item) => [key(item), item])).values()];
  return planIn(context, title, {
    scopes: [context.scope, ...distinct((plan) => plan.scopes.filter(({ type }) => type !== 'kubernetes'), scopeKey)],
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
