import { textAt } from '../../model/field';
import { annotationOf, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { isKind, refLabel } from '../../model/ref';
import { cleansUpGuest } from './controllers';
import { CLUSTER, CLUSTER_ANNOTATION, HOSTED_CLUSTER } from './packs';

const nameOf = (object: KubeObject): string => refLabel(refOf(object));

/** What the controllers will leave behind. What will hang or come back is the preflight's to say. */
export function warningsFor(cluster: KubeObject): string[] {
  const skipsCleanup =
    isKind(cluster, HOSTED_CLUSTER) && textAt(cluster, 'spec', 'platform', 'type') === 'AWS' && !cleansUpGuest(cluster);
  return skipsCleanup
    ? [
        "With no cleanup-cloud-resources annotation, HyperShift leaves the guest's load balancers and volumes to the sweep.",
      ]
    : [];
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
