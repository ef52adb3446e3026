// What a failed read hides, and what must wait for it.
import type { Category, Unread } from '../../model/inventory';
import type { Leftover } from '../../model/plan';
import { refKey } from '../../model/ref';
import type { ClusterIdentity } from '../identity/identity';
import { beginsWithInfraId, isNamedFor } from './names';
import { isOwned, type CloudResource, type Inventory, type Judged } from './verdict';

const ROUTES: Category[] = ['route-table', 'nat-gateway', 'internet-gateway'];
const PLACE: Category[] = ['vpc', 'subnet', 'security-group', 'group-rules', 'resource-group'];

/** What a resource of each category may hold. The cloud would refuse to delete it, or let a route go from under it. */
const MAY_HOLD: Partial<Record<Category, readonly Category[]>> = {
  instance: [...PLACE, ...ROUTES, 'volume'],
  interface: [...PLACE, ...ROUTES],
  balancer: [...PLACE, ...ROUTES],
  endpoint: [...PLACE, 'route-table'],
  'route-table': ['vpc', ...ROUTES],
  'nat-gateway': ['vpc', 'subnet', 'internet-gateway', 'address', 'resource-group'],
  'security-group': ['vpc', 'resource-group'],
  subnet: ['vpc', 'resource-group'],
  'internet-gateway': ['vpc'],
  'vpc-attachment': ['vpc'],
  vpc: ['resource-group'],
  volume: ['resource-group'],
  address: ['resource-group'],
  zone: ['resource-group'],
};

export function unseenOccupants(resources: readonly CloudResource[], unread: readonly Unread[]): CloudResource[] {
  const held = new Set(unread.flatMap(({ category }) => (category && MAY_HOLD[category]) ?? []));
  const dependsOn = resources.flatMap(({ ref, category, ownership }) =>
    ownership === 'owned' && held.has(category) ? ref : [],
  );
  const [first] = dependsOn;
  if (!first) return [];
  const ref = { apiVersion: first.apiVersion, kind: 'UnreadResource', name: '*' };
  const proof = "A list failed, so something that could not be seen may be using the cluster's network.";
  return [{ ref, category: 'other', ownership: 'unknown', proof, dependsOn }];
}

/** `hidden` is what was seen and could not be read: by the tag search alone, or a zone without its records. */
export function failedReads(
  cluster: ClusterIdentity,
  unread: readonly Unread[],
  hidden: readonly Judged[],
): Pick<Inventory, 'unread' | 'untold'> {
  const ours = hidden.filter(isOwned);
  const isUntold = ({ resource: ref, isSearched }: Unread): boolean => {
    const bucket = { ref, category: 'bucket', tags: {} } as const;
    const isNamed = isNamedFor(cluster, bucket) || beginsWithInfraId(cluster, bucket);
    return isSearched === true && !isNamed && !ours.some((item) => refKey(item.ref) === refKey(ref));
  };
  const plain = ({ resource, reason }: Unread): Leftover => ({ resource, reason });
  return {
    unread: [
      ...unread.filter((each) => !isUntold(each)).map(plain),
      ...ours.map(({ ref, label, verdict }) => ({
        resource: ref,
        label,
        reason: `${verdict?.proof} It could not be read, so it is not deleted.`,
      })),
    ].toSorted((a, b) => refKey(a.resource).localeCompare(refKey(b.resource), 'en')),
    untold: unread.filter(isUntold).map(plain),
  };
}
