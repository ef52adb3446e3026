// List, describe what matters, judge.
import type { CloudReader, Listing, Search } from '../model/inventory';
import { refKey } from '../model/ref';
import type { ClusterIdentity } from './identity/identity';
import { inventoryOf, worthDescribing } from './policy';
import type { Inventory } from './policy/verdict';

export function searchFor({ infraId, ownerTags, hostedZoneRole }: ClusterIdentity): Search {
  return infraId ? { cluster: { infraId, ownerTags, hostedZoneRole } } : {};
}

export async function describedFor(
  cluster: ClusterIdentity,
  reader: CloudReader,
  listing: Listing,
  signal: AbortSignal,
): Promise<Listing> {
  const { items, unread, warnings } = await reader.describe(worthDescribing(cluster, listing), signal);
  const all = [
    ...items.filter(({ isInferred }) => isInferred),
    ...listing.items,
    ...items.filter(({ isInferred }) => !isInferred),
  ];
  return {
    scope: listing.scope,
    items: [...new Map(all.map((item) => [refKey(item.ref), item])).values()],
    unread: [...listing.unread, ...unread],
    warnings: [...listing.warnings, ...warnings],
  };
}

export function inventoriesOf(cluster: ClusterIdentity, listings: readonly Listing[]): Inventory[] {
  const inventories = listings.map((listing) => inventoryOf(cluster, listing));
  if (listings.length < 2) return inventories;
  // One account's records may point at another's load balancers.
  const knownAddresses = [...cluster.knownAddresses, ...inventories.flatMap(({ addresses }) => addresses)];
  return listings.map((listing) => inventoryOf({ ...cluster, knownAddresses }, listing));
}

export async function takeInventories(
  readers: readonly CloudReader[],
  cluster: ClusterIdentity,
  signal: AbortSignal,
): Promise<Inventory[]> {
  const listings = readers.map(async (reader) =>
    describedFor(cluster, reader, await reader.list(searchFor(cluster), signal), signal),
  );
  return inventoriesOf(cluster, await Promise.all(listings));
}
