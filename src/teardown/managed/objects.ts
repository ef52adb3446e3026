import { textAt } from '../../model/field';
import { annotationOf, namespaceOf, ownersOf, refOf, uidOf, type KubeObject } from '../../model/object';
import { isKind, refKey, type GroupKind } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import {
  AWS_CLUSTER,
  AWS_ENDPOINT_SERVICE,
  AWS_MACHINE,
  CLUSTER,
  clusterNameOf,
  controlPlaneNamespaceOf,
  HOSTED_CLUSTER,
  HOSTED_CONTROL_PLANE,
  MACHINE_HEALTH_CHECK,
  MACHINE_KINDS,
  NAMESPACE,
  NODE_POOL,
  PERSISTENT_VOLUME_CLAIM,
  referenceAt,
} from './packs';

const MEMBER_KINDS = [...MACHINE_KINDS, AWS_MACHINE];
/** Of a control plane namespace, what stands for a cloud resource or for data. */
const CONTROL_PLANE_KINDS = [
  CLUSTER,
  ...MEMBER_KINDS,
  HOSTED_CONTROL_PLANE,
  AWS_CLUSTER,
  AWS_ENDPOINT_SERVICE,
  PERSISTENT_VOLUME_CLAIM,
];

export function referencedBy(snapshot: Snapshot, cluster: KubeObject, field: string): KubeObject | undefined {
  const ref = referenceAt(cluster, 'spec', field);
  return ref && snapshot.get(ref.kind, namespaceOf(cluster), ref.name);
}

/** What `objectsGoingWith` reads. */
export function needsOf(cluster: KubeObject): Need[] {
  const inNamespace = (kinds: readonly GroupKind[], namespace?: string): Need[] =>
    kinds.map((kind) => ({ type: 'objects', kind, namespace }));
  if (isKind(cluster, HOSTED_CLUSTER))
    return [
      ...inNamespace([NODE_POOL], namespaceOf(cluster)),
      ...inNamespace(CONTROL_PLANE_KINDS, controlPlaneNamespaceOf(cluster)),
      { type: 'objects', kind: NAMESPACE, name: controlPlaneNamespaceOf(cluster) },
    ];
  const providers = ['controlPlaneRef', 'infrastructureRef'].flatMap(
    (field) => referenceAt(cluster, 'spec', field)?.kind ?? [],
  );
  return inNamespace([...MEMBER_KINDS, MACHINE_HEALTH_CHECK, ...providers], namespaceOf(cluster));
}

function withHostedCluster(snapshot: Snapshot, hosted: KubeObject): KubeObject[] {
  const namespace = controlPlaneNamespaceOf(hosted);
  const isKept = annotationOf(hosted, 'hypershift.openshift.io/skip-delete-hosted-controlplane-namespace') === 'true';
  const kinds = CONTROL_PLANE_KINDS.filter((kind) => !isKept || kind !== PERSISTENT_VOLUME_CLAIM);
  return [
    ...snapshot
      .list(NODE_POOL, namespaceOf(hosted))
      .filter((pool) => textAt(pool, 'spec', 'clusterName') === hosted.metadata.name),
    ...kinds.flatMap((kind) => snapshot.list(kind, namespace)),
    ...(isKept ? [] : [snapshot.get(NAMESPACE, undefined, namespace)].filter((object) => object !== undefined)),
  ];
}

function withCluster(snapshot: Snapshot, cluster: KubeObject): KubeObject[] {
  const { name } = cluster.metadata;
  const neighbours = snapshot.inNamespace(namespaceOf(cluster) ?? '');
  const members = MEMBER_KINDS.flatMap((kind) => snapshot.list(kind, namespaceOf(cluster))).filter(
    (object) => clusterNameOf(object) === name,
  );
  const providers = ['controlPlaneRef', 'infrastructureRef'].flatMap(
    (field) => referencedBy(snapshot, cluster, field) ?? [],
  );
  // A set is walked as it grows, so this reaches every generation of dependents.
  const going = new Set([cluster, ...members, ...providers]);
  for (const owner of going)
    for (const object of neighbours)
      if (ownersOf(object).some(({ uid }) => uid !== undefined && uid === uidOf(owner))) going.add(object);
  return [...going].filter((object) => refKey(refOf(object)) !== refKey(refOf(cluster)));
}

/** What the controllers of a HostedCluster or a Cluster delete along with it, roughly in that order. */
export function objectsGoingWith(snapshot: Snapshot, cluster: KubeObject): KubeObject[] {
  return isKind(cluster, HOSTED_CLUSTER) ? withHostedCluster(snapshot, cluster) : withCluster(snapshot, cluster);
}

/** Where `objectsGoingWith` may have missed some. */
export function blindSpots(snapshot: Snapshot, cluster: KubeObject): string[] {
  const hidden = needsOf(cluster).flatMap((need) =>
    need.type === 'objects' && ['forbidden', 'stale'].includes(snapshot.coverage(need.kind, need.namespace, need.name))
      ? need.kind.kind
      : [],
  );
  return hidden.length > 0
    ? [`More may go than is listed, since these kinds could not be read: ${hidden.join(', ')}.`]
    : [];
}
