// Sorts everything that bears an owner mark by cluster, in one pass over the listings.
import { guestsIn } from '../../cloud/cluster-tags';
import type { CloudItem, Listing } from '../../model/inventory';
import type { Scope } from '../../model/plan';
import { refKey } from '../../model/ref';
import { groupBy, indexBy } from '../policy/links';
import { nameMarkOf, ownerIdsIn } from '../policy/marks';
import { couldBeInfraIdOf, hasRandomSuffix, infraIdsNaming } from '../policy/names';

export type Sighted = CloudItem & { scope: Scope };

function sightedIn(listings: readonly Listing[]): Sighted[] {
  const all = listings.flatMap(({ scope, items }) => items.map((item): Sighted => ({ ...item, scope })));
  // A bucket's name is unique everywhere. Other names, such as a classic load balancer's, are so only in a region.
  const keyOf = ({ ref, scope, category }: Sighted): string =>
    `${scope.id}/${category === 'bucket' ? '' : scope.region}/${refKey(ref)}`;
  const resources = all.filter(({ category, state }) => category !== 'group-rules' && state !== 'main');
  return [...new Map(resources.map((item) => [keyOf(item), item])).values()];
}

/** `known` are the infra IDs of clusters that exist, whether or not anything here bears their mark. */
export function groupByCluster(listings: readonly Listing[], known: Iterable<string>): Map<string, Sighted[]> {
  const items = sightedIn(listings);
  const taggedFor = ({ tags }: Sighted): string[] => [...new Set([...ownerIdsIn(tags), ...guestsIn(tags)])];
  const ids = new Set([...known, ...items.flatMap(taggedFor)]);
  const vpcs = indexBy(items, ({ category, ref }) => (category === 'vpc' ? [ref.name] : []));
  const fitting = new Map<string, string[]>();

  /** A chosen name is a cluster's if its VPC or just one infra ID says which. Otherwise it stands for itself. */
  function clusterCalled(name: string, { vpc }: Sighted): string {
    if (ids.has(name)) return name;
    const fits = fitting.get(name) ?? [...ids].filter((id) => couldBeInfraIdOf(name, id));
    fitting.set(name, fits);
    const hosts = vpcs(vpc).flatMap(({ tags }) => ownerIdsIn(tags));
    return (
      fits.find((id) => hosts.includes(id)) ?? (fits.length === 1 && hosts.length === 0 ? fits[0] : undefined) ?? name
    );
  }

  function clustersOf(item: Sighted): string[] {
    const [tagged, mark] = [taggedFor(item), nameMarkOf(item)];
    if (tagged.length > 0) return tagged;
    if (mark) return [clusterCalled(mark.name, item)];
    // Where no tag can be had, the name is the mark. Elsewhere, it only adds to a cluster that a tag shows.
    const isMark = (id: string): boolean => item.isNeverTagged === true && hasRandomSuffix(id);
    return infraIdsNaming(item).filter((id) => ids.has(id) || isMark(id));
  }

  return groupBy(items, clustersOf);
}
