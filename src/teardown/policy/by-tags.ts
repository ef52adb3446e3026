import { clusterTag, guestsIn } from '../../cloud/cluster-tags';
import type { CloudItem } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { hasCapaMark, HYPERSHIFT_TAG, ownerIdsIn, REUSED_TAG } from './marks';
import { owned, stranger, suspected, type Verdict } from './verdict';

const anothers = (verdict: Verdict): Verdict => ({ ...verdict, isAnothers: true });

function isBrought({ brought, creator, infraId }: ClusterIdentity, { ref, label, category }: CloudItem): boolean {
  // HyperShift's CLI has named the worker group that it made in the NodePool, as a user would name their own.
  if (creator === 'hypershift' && label === `${infraId}-worker-sg`) return false;
  return brought.includes(ref.name) || (category === 'other' && label !== undefined && brought.includes(label));
}

/** The verdict of a resource's id and owner tags; none if they say nothing. */
export function judgeTags(cluster: ClusterIdentity, item: CloudItem): Verdict | undefined {
  const { infraId = '', ownerTags } = cluster;
  const { ref, tags, category } = item;
  const ours = ownerTags.find((set) => {
    const pairs = Object.entries(set);
    return pairs.length > 0 && pairs.every(([key, value]) => tags[key] === value);
  });
  const other = ownerIdsIn(tags).find((owner) => owner !== infraId);
  const wasBrought = isBrought(cluster, item);

  // Cluster API, which newer installers run, has put `shared` on the subnets that it made too.
  const isMade = ours && hasCapaMark(tags, infraId) && !wasBrought;
  if (!isMade && tags[clusterTag(infraId)] === 'shared')
    return { ownership: 'shared', proof: `Tagged ${clusterTag(infraId)}=shared: the user brought it.` };
  if (wasBrought) return { ownership: 'brought', proof: 'The user brought it: the cluster was given its id.' };
  if (!ours) return other ? anothers(stranger(`Tagged as owned by another cluster, ${other}.`)) : undefined;
  if (REUSED_TAG in tags) return { ownership: 'brought', proof: `Tagged ${REUSED_TAG}: the user brought it.` };

  const tagged = `Tagged ${Object.entries(ours)
    .map((pair) => pair.join('='))
    .join(' and ')}`;
  const isHosted = cluster.creator === 'hypershift' || tags[HYPERSHIFT_TAG] === infraId;
  if (other && category === 'endpoint-service' && isHosted && (tags[HYPERSHIFT_TAG] ?? infraId) === infraId)
    return owned(`${tagged}. HyperShift adds the management cluster's tag to it too.`);
  if (other) return anothers(suspected(`${tagged}, but also as owned by cluster ${other}.`));
  const guest = guestsIn(tags).find((id) => id !== infraId);
  if (guest) return anothers(suspected(`${tagged}. But another cluster was given it: ${clusterTag(guest)}=shared.`));
  const neighbour = cluster.namedByOthers?.get(ref.name);
  return neighbour ? anothers(suspected(`${tagged}. But ${neighbour} names it too.`)) : owned(`${tagged}.`);
}
