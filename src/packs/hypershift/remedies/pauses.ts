import { textAt } from '../../../model/field';
import { annotationOf, deletingSince, refOf, type KubeObject } from '../../../model/object';
import { isKind, refLabel } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { MACHINE_DEPLOYMENT, MACHINE_SET } from '../../cluster-api/kinds';
import { HOSTED_CLUSTER, NODE_POOL } from '../kinds';
import { CLUSTER_ANNOTATION, NODE_POOL_ANNOTATION } from '../layout';

const PARENTS = [
  [CLUSTER_ANNOTATION, HOSTED_CLUSTER],
  [NODE_POOL_ANNOTATION, NODE_POOL],
] as const;

/** HyperShift lifts the pauses that it passed down, except from under a NodePool that is already deleting. */
function strandedUnder(snapshot: Snapshot, pool: KubeObject): KubeObject[] {
  const { namespace, name } = refOf(pool);
  if (!isKind(pool, NODE_POOL) || deletingSince(pool) === undefined) return [];
  return [...snapshot.list(MACHINE_DEPLOYMENT), ...snapshot.list(MACHINE_SET)].filter(
    (set) => annotationOf(set, NODE_POOL_ANNOTATION) === `${namespace}/${name}`,
  );
}

export const pauses: PackRemedies['pauses'] = {
  needs: (target) =>
    isKind(target, HOSTED_CLUSTER) ? [{ type: 'objects', kind: NODE_POOL, namespace: target.namespace }] : [],
  members(snapshot, object) {
    const { namespace, name } = refOf(object);
    const pools = isKind(object, HOSTED_CLUSTER)
      ? snapshot.list(NODE_POOL, namespace).filter((pool) => textAt(pool, 'spec', 'clusterName') === name)
      : [];
    return [...pools, ...[object, ...pools].flatMap((pool) => strandedUnder(snapshot, pool))];
  },
  warnings(snapshot, object, staysPaused) {
    const source = PARENTS.flatMap(([annotation, kind]) => {
      const [namespace, name = ''] = annotationOf(object, annotation)?.split('/') ?? [];
      return snapshot.get(kind, namespace, name) ?? [];
    }).find((parent) => staysPaused(parent) && deletingSince(parent) === undefined);
    if (!source) return [];
    return [
      `${refLabel(refOf(source))} is paused too, and HyperShift will pause ${refLabel(refOf(object))} again. Unpause that instead.`,
    ];
  },
};
