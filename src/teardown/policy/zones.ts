import { plainDnsName } from '../../net/dns-name';
import type { ClusterIdentity } from '../identity/identity';
import type { Links } from './links';
import { isClusterName } from './names';
import { domainServedBy, isUnder, targetsAmong, type BalancerAddresses } from './records';
import { isGiven, isOwned, owned, stranger, suspected, type Judged, type Verdict } from './verdict';

/** What the rest of the account says about the cluster's DNS. */
export interface Network {
  links: Links;
  ownedVpcs: ReadonlySet<string>;
  /** The VPCs that it owns, was given, or has resources in. */
  clusterVpcs: ReadonlySet<string>;
  /** As a zone sees them: other VPCs use the same private addresses. */
  balancersFor(zone: Judged): BalancerAddresses;
}

const nameOf = ({ label = '' }: Judged): string => label;

export function givenDomain({ domain }: ClusterIdentity): string | undefined {
  return domain && plainDnsName(domain);
}

function localDomain({ name, creator }: ClusterIdentity): string | undefined {
  return name && (creator ?? 'hypershift') === 'hypershift' ? `${name}.hypershift.local` : undefined;
}

/** With no domain given, the cluster's own zones show it, and so do `api.<name>.<anything>` and a zone of such a name. */
export function domainsOf(cluster: ClusterIdentity, zones: readonly Judged[]): string[] {
  const fits = (domain: string): boolean => isClusterName(cluster, domain.split('.')[0] ?? '');
  const found = (zone: Judged): string[] => [
    ...(!zone.isPublic && (isOwned(zone) || fits(nameOf(zone))) ? [nameOf(zone)] : []),
    ...(zone.records ?? []).flatMap((record) => domainServedBy(record) ?? []).filter(fits),
  ];
  const [given, local] = [givenDomain(cluster), localDomain(cluster)];
  return [...new Set([...(given ? [given] : zones.flatMap(found)), ...(local ? [local] : [])])];
}

export function isBaseZone(cluster: ClusterIdentity, zone: Judged): boolean {
  const isParent = isUnder(givenDomain(cluster) ?? '', nameOf(zone));
  return zone.isPublic === true && (isParent || nameOf(zone) === plainDnsName(cluster.baseDomain ?? ''));
}

/** Whether something other than its name and records connects it to the cluster. */
export function isTied(cluster: ClusterIdentity, zone: Judged): boolean {
  return (
    isBaseZone(cluster, zone) ||
    (zone.verdict !== undefined && zone.verdict.ownership !== 'stranger') ||
    cluster.mentioned?.includes(zone.ref.name) === true
  );
}

export function mayHoldRecords(cluster: ClusterIdentity, zone: Judged): boolean {
  const [domain, name] = [givenDomain(cluster), nameOf(zone)];
  if (isTied(cluster, zone) || name === localDomain(cluster)) return true;
  if (!domain) return zone.isPublic === true || zone.verdict === undefined;
  return name === domain || isUnder(domain, name) || isUnder(name, domain);
}

export function servesOnlyOthers({ boundTo = [] }: Judged, { clusterVpcs }: Network): boolean {
  return boundTo.length > 0 && clusterVpcs.size > 0 && !boundTo.some((vpc) => clusterVpcs.has(vpc));
}

/** Alibaba's installer does not tag the zone that it makes, and takes the user's zone only along with the user's VPC. */
function judgeByPlace(cluster: ClusterIdentity, zone: Judged, network: Network): Verdict {
  const { ref, boundTo: vpcs = [], records = [] } = zone;
  const named = `It is named ${nameOf(zone)}`;
  const { owned: own, others } = network.balancersFor(zone);
  const internalApi = records.filter(({ name }) => name === `api-int.${nameOf(zone)}`);
  const pointsHome = (record: (typeof records)[number]): boolean => targetsAmong(record, own).length > 0;
  if (!others) return { ownership: 'unknown', proof: `${named}, but the load balancers could not be listed.` };
  // A reinstall may have been given the zone since, so this comes before every proof.
  if (internalApi.some((record) => !pointsHome(record) && targetsAmong(record, others).length > 0))
    return stranger(`${named}, but api-int in it points at another cluster.`);

  const group = network.links.needed(zone).find((needed) => needed.category === 'resource-group' && isOwned(needed));
  if (group) return owned(`${named}, and is in the cluster's resource group, ${group.label}.`);
  if (vpcs.length > 0 && vpcs.every((vpc) => network.ownedVpcs.has(vpc)))
    return owned(`${named}, and is bound only to the cluster's own VPC, ${vpcs.join(', ')}.`);
  if (servesOnlyOthers(zone, network)) return stranger(`${named}, but serves only other VPCs: ${vpcs.join(', ')}.`);
  if (cluster.noZoneBrought && internalApi.some(pointsHome))
    return owned(
      `${named}, and the installer was given no zone, and api-int in it points at the cluster's load balancer.`,
    );
  if (cluster.knownOwned?.includes(ref.name)) return owned(`${named}, and an earlier run proved it the cluster's.`);
  return {
    ownership: 'unknown',
    // With a record of the user's in it, it is likelier the user's zone than a leak.
    suspected: records.length > 0 && records.every((record) => domainServedBy(record) === nameOf(zone)),
    proof: `${named}, but nothing proves that the installer made it. A missing privateZoneID is no proof.`,
  };
}

export function judgeZone(cluster: ClusterIdentity, zone: Judged, domains: string[], network: Network): Verdict {
  const name = nameOf(zone);
  if (zone.isPublic && !isGiven(zone)) {
    // Not `brought`, which would vouch for the account: the base domain is often served from another one.
    if (isBaseZone(cluster, zone) || (!isOwned(zone) && name !== givenDomain(cluster)))
      return stranger("A public zone is the user's.");
    if (name !== givenDomain(cluster))
      return suspected(`${zone.verdict?.proof} But it is public, and may be the base domain's.`);
  }
  if (zone.verdict) return zone.verdict;
  if (zone.isNeverTagged && !zone.isPublic && domains.includes(name)) return judgeByPlace(cluster, zone, network);
  return name === localDomain(cluster)
    ? suspected("It is named as the cluster's would be, but has no owner tag.")
    : {
        ownership: 'unknown',
        proof: "It can hold the cluster's records, but has no owner tag. Neither its name nor its VPC is proof.",
      };
}
