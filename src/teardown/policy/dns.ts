import { plainDnsName } from '../../net/dns-name';
import type { CloudRecord } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { linksAmong } from './links';
import { isIpAddress, isUnder, judgeRecord, targetsAmong } from './records';
import { removalOf } from './removals';
import { isGiven, isOwned, stranger, type CloudResource, type Judged } from './verdict';
import { domainsOf, isTied, judgeZone, servesOnlyOthers, type Network } from './zones';

export const addressesOf = ({ addresses = [] }: Judged): string[] => addresses.map(plainDnsName);

function networkOf(items: readonly Judged[], areBalancersListed: boolean): Network {
  const balancers = items.filter(({ category }) => category === 'balancer');
  const vpcsOf = (test: (item: Judged) => boolean): Set<string> =>
    new Set(items.flatMap((item) => (test(item) && item.vpc) || []));
  return {
    links: linksAmong(items),
    ownedVpcs: vpcsOf((item) => item.category === 'vpc' && isOwned(item)),
    clusterVpcs: vpcsOf((item) => isOwned(item) || isGiven(item)),
    balancersFor({ isPublic, boundTo }) {
      const isSeen = (other: Judged): boolean =>
        isPublic || other.isPublic || !other.vpc || !boundTo || boundTo.includes(other.vpc);
      const others = balancers.filter((balancer) => !isOwned(balancer) && isSeen(balancer));
      return {
        owned: balancers.filter(isOwned).flatMap(addressesOf),
        others: areBalancersListed ? others.flatMap(addressesOf) : undefined,
      };
    },
  };
}

/** Deleting the cluster's zone would take it from these VPCs too. */
function foreignBindings(cluster: ClusterIdentity, zone: Judged, { clusterVpcs }: Network): CloudResource[] {
  const { ref, boundTo = [] } = zone;
  // A single binding is its maker's, unless no tag proves the zone and its VPC is known to be another's.
  const isPlaced = clusterVpcs.size > 0 || cluster.broughtKnown || Boolean(cluster.knownVpcs?.length);
  const isShared = boundTo.length > 1 || (zone.isNeverTagged && isPlaced);
  const isClusters = (vpc: string): boolean => clusterVpcs.has(vpc) || cluster.knownVpcs?.includes(vpc) === true;
  return (isOwned(zone) && isShared ? boundTo.filter((vpc) => !isClusters(vpc)) : []).map((vpc) => ({
    ref: { ...ref, kind: `${ref.kind}Binding`, name: `${ref.name}/${vpc}` },
    category: 'other',
    ...stranger(`Someone bound the zone to ${vpc}, which is not the cluster's VPC.`),
    dependsOn: [ref],
  }));
}

/** The zones that were described, and the records in them that concern the cluster. */
export function dnsResources(
  cluster: ClusterIdentity,
  items: readonly Judged[],
  areBalancersListed: boolean,
): CloudResource[] {
  const network = networkOf(items, areBalancersListed);
  const described = items.filter(({ category, records }) => category === 'zone' && records);
  const domains = domainsOf(cluster, described);
  const zones = described.map((zone) => ({
    ...zone,
    isTied: isTied(cluster, zone),
    verdict: judgeZone(cluster, zone, domains, network),
  }));
  const ownNames = new Set(zones.filter(isOwned).flatMap(({ records = [] }) => records.map(({ name }) => name)));
  const ownBalancers = items.filter((item) => item.category === 'balancer' && isOwned(item));

  function recordsIn(zone: Judged): CloudResource[] {
    const [isInOwnZone, balancers] = [isOwned(zone), network.balancersFor(zone)];
    // Another network's zone may hold the same private addresses, and mean other machines by them.
    const isElsewhere = !isInOwnZone && !isGiven(zone) && servesOnlyOthers(zone, network);
    const concerns = (record: CloudRecord): boolean => !isElsewhere || !record.targets.some(isIpAddress);
    return (zone.records ?? []).filter(concerns).flatMap((record): CloudResource | [] => {
      const { ref, name, removal } = record;
      const domain = domains.find((each) => isUnder(name, each));
      const targets = ownBalancers.filter((balancer) => targetsAmong(record, addressesOf(balancer)).length > 0);
      if (!domain && !isInOwnZone && targets.length === 0) return [];
      const hasTwin = !isInOwnZone && ownNames.has(name);
      const verdict = judgeRecord(cluster, record, { domain, isInOwnZone, hasTwin }, balancers);
      return {
        ref,
        category: 'record',
        label: name,
        ...verdict,
        partOf: zone.ref,
        dependsOn: [zone.ref],
        pointsAt: targets.map((balancer) => balancer.ref),
        guard: isInOwnZone && verdict.ownership !== 'owned' ? 'zone-records' : undefined,
        removal: {
          ...removal,
          args: { ...removal.args, zone: isInOwnZone ? removalOf(cluster, zone)?.args : undefined },
        },
      };
    });
  }

  function resourcesOf(zone: (typeof zones)[number]): CloudResource[] {
    const { ref, category, label = '', uses: dependsOn = [], verdict, scope } = zone;
    const records = recordsIn(zone);
    if (!zone.isTied && records.length === 0 && !domains.includes(label)) return [];
    const own = { ref, category, label, ...verdict, dependsOn, removal: removalOf(cluster, zone) };
    return [own, ...foreignBindings(cluster, zone, network), ...records].map((resource) => ({ ...resource, scope }));
  }

  const outside = zones.filter(({ isPublic }) => isPublic).flatMap(resourcesOf);
  // The installer's own destroy finds public records through their private twins, so it can still finish a broken run.
  const after = outside.filter(({ ownership }) => ownership === 'owned').map(({ ref }) => ref);
  const inside = zones.filter(({ isPublic }) => !isPublic).flatMap(resourcesOf);
  return [...outside, ...inside.map((resource) => ({ ...resource, after }))];
}
