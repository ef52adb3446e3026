// Where a hosted cluster's objects are.
import { textAt } from '../../model/field';
import { annotationOf, namespaceOf, type KubeObject } from '../../model/object';
import type { GroupKind } from '../../model/ref';
import type { Index, Inquiry } from '../../rules/inquiry';
import { MACHINE, MACHINE_DEPLOYMENT, MACHINE_SET } from '../cluster-api/kinds';
import {
  AWS_ENDPOINT_SERVICE,
  AZURE_PRIVATE_LINK_SERVICE,
  GCP_PRIVATE_SERVICE_CONNECT,
  HOSTED_CLUSTER,
  HOSTED_CONTROL_PLANE,
  NODE_POOL,
} from './kinds';

export const CLUSTER_ANNOTATION = 'hypershift.openshift.io/cluster';
export const NODE_POOL_ANNOTATION = 'hypershift.openshift.io/nodePool';

export function controlPlaneNamespaceOf(hostedCluster: KubeObject): string {
  return `${namespaceOf(hostedCluster)}-${hostedCluster.metadata.name.replaceAll('.', '-')}`;
}

export function annotated(
  object: KubeObject,
  annotation: string,
  kind: GroupKind,
  inquiry: Inquiry,
): KubeObject | undefined {
  const [namespace, name] = annotationOf(object, annotation)?.split('/') ?? [];
  return inquiry.get(kind, namespace, name);
}

/** The namespace's name does not say where the cluster's name begins, so each dash is tried. */
export function hostedClusterIn(namespace: string | undefined, inquiry: Inquiry): KubeObject | undefined {
  if (!namespace) return undefined;
  for (const { index } of namespace.matchAll(/-/g)) {
    const found = inquiry.seenOne(HOSTED_CLUSTER, namespace.slice(0, index), namespace.slice(index + 1));
    if (found) return found;
  }
  const [controlPlane] = inquiry.seen(HOSTED_CONTROL_PLANE, namespace);
  return controlPlane && annotated(controlPlane, CLUSTER_ANNOTATION, HOSTED_CLUSTER, inquiry);
}

export function hostedClusterOfPool(nodePool: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.get(HOSTED_CLUSTER, namespaceOf(nodePool), textAt(nodePool, 'spec', 'clusterName'));
}

const POOLS_BY_CLUSTER: Index = {
  name: 'pools',
  kind: NODE_POOL,
  keysOf: (pool) => [textAt(pool, 'spec', 'clusterName') ?? ''],
};

export function nodePoolsOf(hostedCluster: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry.lookUp(POOLS_BY_CLUSTER, namespaceOf(hostedCluster), hostedCluster.metadata.name);
}

export function endpointKindOf(hostedCluster: KubeObject): GroupKind {
  const platform = textAt(hostedCluster, 'spec', 'platform', 'type');
  if (platform === 'GCP') return GCP_PRIVATE_SERVICE_CONNECT;
  return platform === 'Azure' ? AZURE_PRIVATE_LINK_SERVICE : AWS_ENDPOINT_SERVICE;
}

export function endpointServicesOf(hostedCluster: KubeObject, inquiry: Inquiry): readonly KubeObject[] {
  return inquiry.list(endpointKindOf(hostedCluster), controlPlaneNamespaceOf(hostedCluster));
}

/** Its MachineDeployment; or, when it upgrades in place or that is gone, the topmost of what is left. */
export function machineryOfPool(nodePool: KubeObject, inquiry: Inquiry): KubeObject[] {
  const { name } = nodePool.metadata;
  const namespace = `${namespaceOf(nodePool)}-${textAt(nodePool, 'spec', 'clusterName')?.replaceAll('.', '-')}`;
  const isOfPool = (object: KubeObject): boolean =>
    (annotationOf(object, NODE_POOL_ANNOTATION)?.split('/')[1] ?? object.metadata.name) === name;
  return (
    [MACHINE_DEPLOYMENT, MACHINE_SET, MACHINE]
      .map((kind) => inquiry.list(kind, namespace).filter(isOfPool))
      .find(({ length }) => length > 0) ?? []
  );
}
