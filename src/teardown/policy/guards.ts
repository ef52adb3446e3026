// What can hold users' data needs more than a tag.
import { clusterTag } from '../../cloud/cluster-tags';
import type { CloudItem } from '../../model/inventory';
import type { OptIn } from '../../model/teardown';
import type { ClusterIdentity } from '../identity/identity';
import { isForPersistentVolume, nameMarkOf } from './marks';
import { isNamedFor } from './names';

export interface Guard {
  why: string;
  /** The cluster is proven to have made it. */
  isProven: boolean;
  /** The list of the plan that it is in, and the one that what it holds is in. */
  list: 'kept' | 'leaked';
  holds: 'kept' | 'leaked';
}

const DATA = { list: 'kept', holds: 'kept' } as const;

export const GUARDS: Readonly<Record<OptIn, Guard>> = {
  'retained-volume': { ...DATA, isProven: true, why: 'It may hold data that was meant to outlive the cluster.' },
  'unproven-volume': {
    ...DATA,
    isProven: false,
    why: "It is not set to go with an instance, and a user's volume gets that tag by being attached to one.",
  },
  snapshot: { ...DATA, isProven: true, why: 'A snapshot may be the last copy of its data.' },
  'file-system': { ...DATA, holds: 'leaked', isProven: true, why: 'A file system may hold data that others use.' },
  'bucket-contents': {
    ...DATA,
    isProven: false,
    why: 'It is not known to be empty, and a bucket that already existed, or that clusters share, gets that tag too.',
  },
  'zone-records': { list: 'kept', holds: 'leaked', isProven: false, why: "It is in the cluster's own zone." },
  'deletion-protection': { list: 'leaked', holds: 'leaked', isProven: true, why: 'It has deletion protection.' },
};

/** Cluster API adopts a bucket of any name. The installer, the image registry and ccoctl name the ones that they make. */
export function isMadeBucket(cluster: ClusterIdentity, bucket: CloudItem): boolean {
  const { infraId = '', creator } = cluster;
  if (nameMarkOf(bucket)?.name === infraId) return bucket.ref.name === `${infraId}-oidc`;
  return creator !== 'cluster-api' && bucket.tags[clusterTag(infraId)] === 'owned' && isNamedFor(cluster, bucket);
}

export function guardOf(cluster: ClusterIdentity, item: CloudItem): OptIn | undefined {
  if (item.isProtected) return 'deletion-protection';
  switch (item.category) {
    case 'volume':
      // No cloud sees a PersistentVolume's reclaim policy, so every volume that was made for one may be retained.
      if (isForPersistentVolume(item)) return 'retained-volume';
      return item.partOf ? undefined : 'unproven-volume';
    case 'snapshot':
    case 'file-system':
      return item.category;
    case 'bucket':
      return item.state === 'empty' || isMadeBucket(cluster, item) ? undefined : 'bucket-contents';
    default:
      return undefined;
  }
}
