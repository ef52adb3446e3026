import { listAt, textAt } from '../../model/field';
import type { CloudResource, ClusterIdentity, Verdict } from '../../model/inventory';
import { isClusterRecord, judgeRecord, plainDnsName, type BalancerAddresses } from '../policy/ownership';
import type { Ref } from '../../model/ref';
import { listRecords, PRIVATE_DNS, PUBLIC_DNS, recordResource, type Zone, type ZoneRecord } from './records';
import { unlessGone } from './refusal';
import { alibabaRef } from './regional-kinds';
import type { Listing, Rpc } from './rpc';
import type { Survey } from './survey';

const ZONES: Listing = { product: 'pvtz', action: 'DescribeZones', items: ['Zones', 'Zone'], paging: 100 };
const DOMAINS: Listing = { product: 'alidns', action: 'DescribeDomains', items: ['Domains', 'Domain'], paging: 100 };

export interface Balancer {
  ref: Ref;
  owned: boolean;
  addresses: string[];
  /** For one that is reached only from inside a VPC, since other VPCs use the same addresses. */
  vpc?: string;
}

/** What the rest of the account says about the cluster's DNS. */
export interface Surroundings {
  balancers: Balancer[];
  balancersListed: boolean;
  ownedVpcs: ReadonlySet<string>;
  /** The VPCs that it owns, was given, or has resources in. */
  clusterVpcs: ReadonlySet<string>;
  /** The region's other VPCs. None if nothing shows which one the cluster was in. */
  otherVpcs: ReadonlySet<string>;
  group?: CloudResource;
}

export async function zoneInfo(rpc: Rpc, id: string): Promise<{ vpcs: string[] } | undefined> {
  const info = await unlessGone(rpc.call('pvtz', 'DescribeZoneInfo', { ZoneId: id }));
  const vpcs = listAt(info, 'BindVpcs', 'Vpc').flatMap((vpc) => textAt(vpc, 'VpcId') ?? []);
  return info === undefined ? undefined : { vpcs: vpcs.toSorted() };
}

function addressesFor({ balancers, balancersListed }: Surroundings, vpcs?: readonly string[]): BalancerAddresses {
  const others = balancers.filter(({ owned, vpc }) => !owned && (!vpcs || !vpc || vpcs.includes(vpc)));
  return {
    owned: balancers.flatMap(({ owned, addresses }) => (owned ? addresses : [])),
    others: balancersListed ? others.flatMap(({ addresses }) => addresses) : undefined,
  };
}

function targetsOf(record: ZoneRecord, { balancers }: Surroundings): Ref[] {
  return balancers
    .filter(({ owned, addresses }) => owned && addresses.some((address) => record.targets.includes(address)))
    .map(({ ref }) => ref);
}

function judgeZone(
  cluster: ClusterIdentity,
  zone: Zone & { vpcs: string[]; groupId?: string; records: ZoneRecord[] },
  around: Surroundings,
): Verdict {
  const { id, name, vpcs } = zone;
  const owned = (why: string): Verdict => ({ ownership: 'owned', proof: `It is named ${name}, and ${why}.` });
  if (cluster.brought.includes(id))
    return { ownership: 'brought', proof: 'The user brought it: the cluster was given its id as privateZoneID.' };

  // A reinstall may have been given the zone since, so this comes before every proof.
  const { others } = addressesFor(around, vpcs);
  const internalApi = zone.records.filter((record) => record.name === `api-int.${name}`);
  const pointsHome = internalApi.some((record) => targetsOf(record, around).length > 0);
  if (!others)
    return { ownership: 'unknown', proof: `It is named ${name}, but the load balancers could not be listed.` };
  if (
    internalApi.some(
      (record) => targetsOf(record, around).length === 0 && record.targets.some((target) => others.includes(target)),
    )
  )
    return { ownership: 'stranger', proof: `It is named ${name}, but api-int in it points at another cluster.` };

  if (around.group?.ownership === 'owned' && zone.groupId === around.group.ref.name)
    return owned(`is in the cluster's resource group, ${around.group.label}`);
  if (vpcs.length > 0 && vpcs.every((vpc) => around.ownedVpcs.has(vpc)))
    return owned(`is bound only to the cluster's own VPC, ${vpcs.join(', ')}`);
  if (vpcs.length > 0 && around.clusterVpcs.size > 0 && !vpcs.some((vpc) => around.clusterVpcs.has(vpc)))
    return { ownership: 'stranger', proof: `It is named ${name}, but serves only other VPCs: ${vpcs.join(', ')}.` };
  if (cluster.noZoneBrought && pointsHome)
    return owned("the installer was given no zone, and api-int in it points at the cluster's load balancer");
  if (cluster.knownOwned?.includes(id)) return owned("an earlier run proved it the cluster's");
  return {
    ownership: 'unknown',
    // With a record of the user's in it, it is likelier the user's zone than a leak.
    suspected: zone.records.length > 0 && zone.records.every((record) => isClusterRecord(name, record)),
    proof: `It is named ${name}, but nothing proves that the installer made it. A missing privateZoneID is no proof.`,
  };
}

async function privateZone(survey: Survey, listed: unknown, around: Surroundings): Promise<CloudResource[]> {
  const { rpc } = survey.services;
  const name = plainDnsName(textAt(listed, 'ZoneName') ?? '');
  const zone: Zone = { dns: PRIVATE_DNS, id: textAt(listed, 'ZoneId') ?? '', name };
  const cluster = { ...survey.cluster, domain: name };
  const [info, records] = await Promise.all([
    survey.read('PrivateZone', zoneInfo(rpc, zone.id), zone.id),
    survey.read(PRIVATE_DNS.kind, listRecords(rpc, zone), `* in ${zone.id}`),
  ]);
  // Deleting a zone takes its records along, and those could not be shown.
  if (!info || !records) return [];

  const { vpcs } = info;
  const groupId = textAt(listed, 'ResourceGroupId');
  const verdict = judgeZone(cluster, { ...zone, vpcs, groupId, records }, around);
  const ref = alibabaRef('PrivateZone', zone.id);
  const addresses = addressesFor(around, vpcs);
  // A single binding is the installer's, unless its VPC is known to be another's.
  const isShared = verdict.ownership === 'owned' && (vpcs.length > 1 || vpcs.some((vpc) => around.otherVpcs.has(vpc)));
  const unbinding = vpcs.length > 0 ? `, after unbinding it from ${vpcs.join(', ')}` : '';

  return [
    {
      ref,
      label: name,
      ...verdict,
      dependsOn: [
        ...vpcs.map((vpc) => alibabaRef('Vpc', vpc)),
        ...(groupId ? [alibabaRef('ResourceGroup', groupId)] : []),
      ],
      removal: {
        description: `Delete private zone ${zone.id} (${name})${unbinding}`,
        operation: 'delete-zone',
        args: { vpcs },
        irreversible: true,
      },
    },
    ...(isShared ? vpcs.filter((vpc) => !around.clusterVpcs.has(vpc)) : []).map((vpc) => ({
      ref: alibabaRef('PrivateZoneBinding', `${zone.id}/${vpc}`),
      ownership: 'stranger' as const,
      proof: `Someone bound the zone to ${vpc}, which is not the cluster's VPC.`,
      dependsOn: [ref],
    })),
    // Another network's zone may hold the same private addresses, and mean other machines by them.
    ...(verdict.ownership === 'stranger' && !vpcs.some((vpc) => around.clusterVpcs.has(vpc)) ? [] : records).map(
      (record) => {
        const resource = recordResource(zone, record, judgeRecord(cluster, record, addresses));
        return { ...resource, partOf: ref, dependsOn: [ref], pointsAt: targetsOf(record, around) };
      },
    ),
  ];
}

async function publicRecords(survey: Survey, name: string, around: Surroundings): Promise<CloudResource[]> {
  const zone: Zone = { dns: PUBLIC_DNS, id: name, name };
  const domain = plainDnsName(survey.cluster.domain ?? `${survey.cluster.name}.${name}`);
  const records = await survey.read(PUBLIC_DNS.kind, listRecords(survey.services.rpc, zone), `* in ${name}`);
  return (records ?? [])
    .filter((record) => record.name.endsWith(`.${domain}`))
    .map((record) => ({
      ...recordResource(zone, record, judgeRecord({ ...survey.cluster, domain }, record, addressesFor(around))),
      pointsAt: targetsOf(record, around),
    }));
}

/** With no base domain given, every one of the account's is searched for the cluster's name. */
export async function dnsResources(survey: Survey, around: Surroundings): Promise<CloudResource[]> {
  const { name, domain, baseDomain } = survey.cluster;
  const { rpc } = survey.services;
  const [zones = [], domains = []] = await Promise.all([
    survey.read('PrivateZone', rpc.list(ZONES, domain ? { Keyword: domain, SearchMode: 'EXACT' } : {})),
    survey.read('Domain', rpc.list(DOMAINS, baseDomain ? { KeyWord: baseDomain, SearchMode: 'EXACT' } : {})),
  ]);
  const isClusters = (zone: string): boolean => (domain ? zone === plainDnsName(domain) : zone.startsWith(`${name}.`));
  const found = await Promise.all([
    ...zones
      .filter((zone) => isClusters(plainDnsName(textAt(zone, 'ZoneName') ?? '')))
      .map((zone) => privateZone(survey, zone, around)),
    ...domains
      .map((each) => plainDnsName(textAt(each, 'DomainName') ?? ''))
      .filter((each) => !baseDomain || each === plainDnsName(baseDomain))
      .map((each) => publicRecords(survey, each, around)),
  ]);
  return found.flat();
}
