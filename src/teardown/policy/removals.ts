// How far a removal may go. The cloud says how to delete a resource, and does no more than these arguments allow.
import { clusterTag } from '../../cloud/cluster-tags';
import type { CloudItem, Removal } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { isMadeBucket } from './guards';
import { marksAmong } from './marks';
import { isOwned, type Judged } from './verdict';

function reachOf(cluster: ClusterIdentity, item: CloudItem): [words: string, args: Removal['args']] {
  if (item.isProtected) return [', after lifting its deletion protection', { lift: true }];
  if (item.category === 'bucket')
    return item.state === 'empty' && !isMadeBucket(cluster, item)
      ? [', if it is still empty', {}]
      : [', with every object in it', { withContents: true }];
  // If it is detached or set to stay meanwhile, someone wants it.
  if (item.category === 'volume' && item.partOf)
    return [`, by waiting for it to go with ${item.partOf.name}`, { waitOnly: true }];
  return ['', {}];
}

export function deletionOf(cluster: ClusterIdentity, item: CloudItem): Removal | undefined {
  const { removal } = item;
  if (!removal) return undefined;
  const [words, reach] = reachOf(cluster, item);
  const tags = marksAmong(item.tags, cluster.ownerTags.flatMap(Object.keys));
  return { ...removal, description: removal.description + words, args: { ...removal.args, ...reach, tags } };
}

export function removalOf(cluster: ClusterIdentity, item: Judged): Removal | undefined {
  const { ref, label, verdict, removal, untagOperation } = item;
  if (isOwned(item)) return deletionOf(cluster, item);
  if (verdict?.ownership !== 'shared' || !untagOperation) return undefined;
  const key = clusterTag(cluster.infraId ?? '');
  return {
    description: `Remove the tag ${key} from ${ref.kind} ${ref.name}${label ? ` (${label})` : ''}, which stays`,
    operation: untagOperation,
    args: { ...removal?.args, key },
  };
}
