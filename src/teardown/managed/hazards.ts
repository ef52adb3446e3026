import { appliersOf } from '../../model/appliers';
import { textAt } from '../../model/field';
import { annotationOf, finalizersOf, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { isKind, refLabel } from '../../model/ref';
import { cleansUpGuest } from './controllers';
import { CLUSTER, CLUSTER_ANNOTATION, HOSTED_CLUSTER, NODE_POOL, pausesOf } from './packs';

const nameOf = (object: KubeObject): string => refLabel(refOf(object));

function comesBack(object: KubeObject): string[] {
  return appliersOf(object).map(
    (by) => `${nameOf(object)} is applied by ${by}, and GitOps will create it again. Remove it there first.`,
  );
}

/** The pauses that a deletion waits on for good. HyperShift lifts its Cluster's, and a paused NodePool explains the rest. */
export function hangingPauses(cluster: KubeObject, going: readonly KubeObject[], now: number): KubeObject[] {
  const candidates = isKind(cluster, HOSTED_CLUSTER)
    ? going.filter((object) => isKind(object, NODE_POOL))
    : [cluster, ...going];
  return candidates.filter((object) => pausesOf(object, now).length > 0);
}

/** What will hang, come back or stay. */
export function warningsFor(cluster: KubeObject, going: readonly KubeObject[], now: number): string[] {
  const pools = going.filter((object) => isKind(object, NODE_POOL));
  const skipsCleanup =
    isKind(cluster, HOSTED_CLUSTER) && textAt(cluster, 'spec', 'platform', 'type') === 'AWS' && !cleansUpGuest(cluster);
  return [
    ...hangingPauses(cluster, going, now).map(
      (object) => `${nameOf(object)} is paused, so the deletion will hang on it. Unpause it first.`,
    ),
    ...[cluster, ...pools].flatMap(comesBack),
    ...(finalizersOf(cluster).includes('openshift.io/destroy-cluster')
      ? [
          'Only "hypershift destroy cluster" releases the finalizer openshift.io/destroy-cluster, so the deletion will hang on it.',
        ]
      : []),
    ...(skipsCleanup
      ? [
          "With no cleanup-cloud-resources annotation, HyperShift leaves the guest's load balancers and volumes to the sweep.",
        ]
      : []),
  ];
}

/** Why this object is not to be torn down at all. */
export function refusalsFor(cluster: KubeObject): string[] {
  if (!isKind(cluster, CLUSTER)) return [];
  const hosted = annotationOf(cluster, CLUSTER_ANNOTATION);
  if (hosted)
    return [`${nameOf(cluster)} is part of HostedCluster ${hosted}, which would create it again. Tear that down.`];
  return namespaceOf(cluster) === 'openshift-cluster-api'
    ? [`${nameOf(cluster)} stands for the OpenShift cluster that holds it. Tear that down from its install directory.`]
    : [];
}
