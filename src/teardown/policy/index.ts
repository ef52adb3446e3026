// The one ownership policy. It is pure, and knows a cloud only by its listing.
import type { CloudItem, Listing } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { addressesOf, dnsResources } from './dns';
import { judgeItems } from './judge';
import { hasCapaMark } from './marks';
import { nearCluster } from './near';
import { failedReads, unseenOccupants } from './unread';
import { isOwned, suspected, type CloudResource, type Inventory, type Judged } from './verdict';
import { mayHoldRecords } from './zones';

/** The items whose details the verdicts depend on. */
export function worthDescribing(cluster: ClusterIdentity, { items }: Listing): CloudItem[] {
  const judged = judgeItems(cluster, items).filter(({ isUnread }) => !isUnread);
  const isGroup = ({ category }: Judged): boolean => category === 'security-group';
  // Any group beside the cluster's may name it in a rule.
  const vpcs = new Set(judged.flatMap((item) => (isGroup(item) && isOwned(item) ? item.vpc : [])));
  return judged
    .filter((item) =>
      item.category === 'zone'
        ? mayHoldRecords(cluster, item)
        : isOwned(item) || item.verdict?.suspected || (isGroup(item) && vpcs.has(item.vpc)),
    )
    .map(({ verdict: _verdict, ...item }) => item);
}

/** A cluster of the same name under another management cluster shows as the tag in a second VPC. */
function rivalAmong(
  { creator, infraId, mentioned = [] }: ClusterIdentity,
  items: readonly Judged[],
): string | undefined {
  // A hosted cluster has resources in the management cluster's VPC too, and an installer's infra ID is unique.
  const tagsByName = (item: Judged): boolean =>
    creator === 'cluster-api' || (creator === undefined && hasCapaMark(item.tags, infraId));
  const vpcs = new Set([
    ...(creator === 'cluster-api' ? mentioned.filter((id) => id.startsWith('vpc-')) : []),
    ...items.flatMap((item) => (isOwned(item) && tagsByName(item) && item.vpc) || []),
  ]);
  return vpcs.size > 1 ? `the tag is in more than one VPC (${[...vpcs].join(', ')})` : undefined;
}

/** A cluster that still runs makes again what is deleted, so its machines go first, and their groups before them. */
function behindMachines(resources: readonly CloudResource[]): CloudResource[] {
  const isMachine = ({ category }: CloudResource): boolean => category === 'instance' || category === 'scaling-group';
  const own = resources.filter(({ ownership }) => ownership === 'owned');
  const machines = own.filter(isMachine).map(({ ref }) => ref);
  const contents = own.filter(({ category }) => category !== 'resource-group').map(({ ref }) => ref);
  return resources.map((resource) => {
    const first = resource.category === 'resource-group' ? contents : machines;
    return isMachine(resource) ? resource : { ...resource, after: [...first, ...(resource.after ?? [])] };
  });
}

/** A tag that two clusters use proves nothing. */
export function withoutProof(inventory: Inventory, rival: string): Inventory {
  return {
    ...inventory,
    rival,
    addresses: [],
    warnings: [...inventory.warnings, `Nothing is swept, because ${rival}.`],
    resources: inventory.resources.map((resource) =>
      resource.ownership === 'owned' || resource.ownership === 'shared'
        ? { ...resource, ...suspected(`${resource.proof} But ${rival}.`) }
        : resource,
    ),
  };
}

/** What a described listing holds of the cluster's, and around it. */
export function inventoryOf(cluster: ClusterIdentity, listing: Listing): Inventory {
  const judged = judgeItems(cluster, listing.items);
  const items = judged.filter(({ isUnread }) => !isUnread);
  const isZone = ({ category }: Judged): boolean => category === 'zone';
  const hidden = judged.filter((item) => item.isUnread || (isZone(item) && !item.records));
  const resources = [
    ...nearCluster(
      cluster,
      items.filter((item) => !isZone(item)),
    ),
    ...dnsResources(cluster, items, !listing.unread.some(({ category }) => category === 'balancer')),
  ];
  const own = items.filter(isOwned);
  const inventory = {
    scope: listing.scope,
    resources: behindMachines([...resources, ...unseenOccupants(resources, listing.unread)]),
    addresses: own.flatMap(addressesOf),
    vpcs: [...new Set(own.flatMap(({ vpc }) => vpc ?? []))],
    ...failedReads(cluster, listing.unread, hidden),
    warnings: listing.warnings.toSorted(),
  };
  const rival = rivalAmong(cluster, items);
  return rival ? withoutProof(inventory, rival) : inventory;
}
