// Rancher pauses a Cluster API Cluster while it works on the nodes, so that no Machine is replaced meanwhile.
import { numberAt, textAt } from '../../model/field';
import { isDeleting, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { CLUSTER } from '../cluster-api/kinds';
import { RKE_CONTROL_PLANE } from './kinds';

/** Rancher gives up its work, and lifts the pause, once the Cluster is deleted. */
export function controlPlaneNameOf(cluster: KubeObject): string | undefined {
  const isRanchers =
    isKind(cluster, CLUSTER) && textAt(cluster, 'spec', 'controlPlaneRef', 'kind') === RKE_CONTROL_PLANE.kind;
  return isRanchers && !isDeleting(cluster) ? textAt(cluster, 'spec', 'controlPlaneRef', 'name') : undefined;
}

export function operationOf(controlPlane: KubeObject): string | undefined {
  const isUnderWay = (phase: string): boolean =>
    !['Finished', 'Done', 'Failed'].includes(textAt(controlPlane, 'status', phase) || 'Done');
  if (isUnderWay('etcdSnapshotRestorePhase')) return 'an etcd restore';
  if (isUnderWay('rotateEncryptionKeysPhase')) return 'a rotation of the encryption keys';
  const asked = numberAt(controlPlane, 'spec', 'rotateCertificates', 'generation') ?? 0;
  const done = numberAt(controlPlane, 'status', 'certificateRotationGeneration') ?? 0;
  return asked > 0 && asked !== done ? 'a rotation of the certificates' : undefined;
}
