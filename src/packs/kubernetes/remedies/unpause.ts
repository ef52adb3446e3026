import { changesOf } from '../../../model/change';
import { textAt } from '../../../model/field';
import { annotationOf, deletingSince, labelOf, refOf, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type Ref } from '../../../model/ref';
import type { Pause } from '../../../rules/hooks';
import type { Need } from '../../../model/source';
import { rulesFor } from '../../../rules/pack';
import { SYSTEMS } from '../..';
import { CLUSTER, MACHINE_DEPLOYMENT, MACHINE_SET } from '../../cluster-api/kinds';
import { CLUSTER_CURATOR } from '../../curator/kinds';
import { HOSTED_CLUSTER, NODE_POOL } from '../../hypershift/kinds';
import { CLUSTER_ANNOTATION, NODE_POOL_ANNOTATION } from '../../hypershift/layout';
import { patchStep } from '../../../rules/remedies/kube-steps';
import { needOf, offersOn, planIn, planWithoutTarget, type Situation } from '../../../rules/remedies/plan-context';

const TITLE = 'Unpause';

export function pausesOf(object: KubeObject, now: number): Pause[] {
  return rulesFor(SYSTEMS, groupKindOf(object))
    .flatMap((rules) => rules.pause?.(object) ?? [])
    .filter(({ code, until }) => code === 'paused' && (until === undefined || until > now));
}

function poolsOf({ snapshot }: Situation, target: Ref): KubeObject[] {
  if (!isKind(target, HOSTED_CLUSTER)) return [];
  return snapshot
    .list(NODE_POOL, target.namespace)
    .filter((pool) => textAt(pool, 'spec', 'clusterName') === target.name);
}

/** HyperShift lifts the pauses that it passed down, except from under a NodePool that is already deleting. */
function strandedUnder({ snapshot }: Situation, pool: KubeObject): KubeObject[] {
  const { namespace, name } = refOf(pool);
  if (!isKind(pool, NODE_POOL) || deletingSince(pool) === undefined) return [];
  return [...snapshot.list(MACHINE_DEPLOYMENT), ...snapshot.list(MACHINE_SET)].filter(
    (set) => annotationOf(set, NODE_POOL_ANNOTATION) === `${namespace}/${name}`,
  );
}

function candidates(situation: Situation, object: KubeObject): KubeObject[] {
  const { snapshot, target, diagnosis, now } = situation;
  const isCluster = diagnosis.report.clusters.some(({ ref }) => refKey(ref) === refKey(target));
  const asksForMore = isCluster || pausesOf(object, now).length === 0;
  const offered = asksForMore
    ? offersOn(situation, 'unpause').flatMap((offer) => snapshot.resolve(offer.target) ?? [])
    : [];
  const members = isKind(target, CLUSTER)
    ? snapshot
        .inNamespace(target.namespace ?? '')
        .filter((member) => labelOf(member, 'cluster.x-k8s.io/cluster-name') === target.name)
    : [];
  const own = [object, ...poolsOf(situation, target)];
  // Where the Machine API is in charge, its Cluster API twins are paused on purpose.
  const isTwin = (member: KubeObject): boolean => textAt(member.metadata, 'namespace') === 'openshift-cluster-api';
  const all = [
    ...own,
    ...own.flatMap((pool) => strandedUnder(situation, pool)),
    ...offered,
    ...members.filter((member) => !isTwin(member)),
  ];
  return [...new Map(all.map((candidate) => [refKey(refOf(candidate)), candidate])).values()];
}

function warningsFor(situation: Situation, object: KubeObject, lifted: readonly KubeObject[]): string[] {
  const { snapshot, now } = situation;
  const ref = refOf(object);
  const parents = [
    [CLUSTER_ANNOTATION, HOSTED_CLUSTER],
    [NODE_POOL_ANNOTATION, NODE_POOL],
  ] as const;
  const source = parents
    .flatMap(([annotation, kind]) => {
      const [namespace, name = ''] = annotationOf(object, annotation)?.split('/') ?? [];
      return snapshot.get(kind, namespace, name) ?? [];
    })
    .find(
      (parent) => pausesOf(parent, now).length > 0 && !lifted.includes(parent) && deletingSince(parent) === undefined,
    );
  const curator = isKind(object, HOSTED_CLUSTER) ? snapshot.get(CLUSTER_CURATOR, ref.namespace, ref.name) : undefined;
  return [
    ...(source
      ? [
          `${refLabel(refOf(source))} is paused too, and HyperShift will pause ${refLabel(ref)} again. Unpause that instead.`,
        ]
      : []),
    ...(textAt(curator, 'spec', 'desiredCuration') === 'install'
      ? [
          `A ClusterCurator holds ${refLabel(ref)} until its pre-hooks have run. Unpausing it by hand makes that install fail.`,
        ]
      : []),
    ...(deletingSince(object) === undefined
      ? []
      : [`${refLabel(ref)} is being deleted. Once it is unpaused the deletion goes on, and that cannot be undone.`]),
  ];
}

export function unpauseNeeds({ target }: Situation): Need[] {
  return [
    needOf(target),
    ...(isKind(target, HOSTED_CLUSTER)
      ? [{ type: 'objects', kind: NODE_POOL, namespace: target.namespace } as const]
      : []),
  ];
}

export function planUnpause(situation: Situation): Plan {
  const { snapshot, target, scope, now } = situation;
  const object = snapshot.resolve(target);
  if (!object) return planWithoutTarget(situation, TITLE);
  const paused = candidates(situation, object).filter((candidate) => pausesOf(candidate, now).length > 0);
  if (paused.length === 0) return planIn(situation, TITLE, { notes: [`${refLabel(target)} is not paused.`] });

  const steps = paused.map((candidate): Step => {
    const pauses = pausesOf(candidate, now);
    const changes = new Map(
      pauses.flatMap(({ lift }) => changesOf(candidate, lift)).map((change) => [JSON.stringify(change.path), change]),
    );
    const step = patchStep(scope, candidate, [...changes.values()], {
      name: 'unpause',
      description: `Unpause ${refLabel(refOf(candidate))}`,
      reason: `Its controller leaves it alone because of ${pauses.map(({ setting }) => setting).join(' and ')}.`,
    });
    // The deletion then goes on, and may end before the patch is read back.
    return deletingSince(candidate) === undefined
      ? step
      : { ...step, args: { ...step.args, mayGo: true }, irreversible: true };
  });
  const warnings = [
    'Every change that was made during the pause takes effect at once. Check that no backup, migration or maintenance relies on it.',
    ...paused.flatMap((candidate) => warningsFor(situation, candidate, paused)),
  ];
  return planIn(situation, TITLE, { steps, warnings });
}
