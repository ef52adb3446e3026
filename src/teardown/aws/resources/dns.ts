import type { ResourceRecordSet } from '@aws-sdk/client-route-53';
import type { CloudResource, ClusterIdentity, Verdict } from '../../../model/inventory';
import { couldBeInfraIdOf, judgeRecord, plainDnsName, type BalancerAddresses } from '../../policy/ownership';
import type { Ref } from '../../../model/ref';
import { isApex, listRecords, nameOf, targetsOf } from '../records';
import type { Item } from './item';
import { claimOn, removalOf } from './resources';
import type { Survey } from './survey';
import { isOwned, judge, type Judged } from './verdicts';
import { HOSTED_ZONE, plainZoneId } from './zones';

export interface Balancers extends BalancerAddresses {
  /** The cluster's, by plain DNS name. */
  refs: ReadonlyMap<string, Ref>;
}

const isWithin = (name: string, domain: string): boolean => name === domain || name.endsWith(`.${domain}`);

function localDomain({ name, creator }: ClusterIdentity): string | undefined {
  return name && (creator ?? 'hypershift') === 'hypershift' ? `${name}.hypershift.local` : undefined;
}

function givenDomain({ domain, name, baseDomain }: ClusterIdentity): string | undefined {
  const given = domain ?? (name && baseDomain ? `${name}.${baseDomain}` : undefined);
  return given && plainDnsName(given);
}

function isBaseZone(cluster: ClusterIdentity, { isPublic, label }: Item): boolean {
  const isParent = givenDomain(cluster)?.endsWith(`.${label}`) || label === plainDnsName(cluster.baseDomain ?? '');
  return isPublic === true && isParent;
}

function judgeZone(cluster: ClusterIdentity, zone: Item): Verdict | undefined {
  const tagged = judge(cluster, zone);
  // Not `brought`, which would vouch for the account: the base domain is often served from another one.
  if (isBaseZone(cluster, zone) && tagged?.ownership !== 'shared')
    return { ownership: 'stranger', proof: "The public zone of the base domain is always the user's." };
  if (tagged || zone.label !== localDomain(cluster)) return tagged;
  return {
    ownership: 'unknown',
    suspected: true,
    proof: "It is named as the cluster's would be, but has no owner tag.",
  };
}

/** With no domain given, the records themselves show it: `api.<name>.<anything>`. */
function domainsIn(cluster: ClusterIdentity, records: readonly ResourceRecordSet[]): string[] {
  const given = givenDomain(cluster);
  if (given) return [given];
  const { name, infraId, baseDomain } = cluster;
  const isName = (label: string): boolean =>
    name ? label === name.toLowerCase() : couldBeInfraIdOf(label, infraId ?? '');
  return records
    .flatMap((record) => /^(?:api|api-int|\*\.apps)\.(.+)$/.exec(nameOf(record))?.[1] ?? [])
    .filter(
      (domain) => isName(domain.split('.')[0] ?? '') && (!baseDomain || isWithin(domain, plainDnsName(baseDomain))),
    );
}

function recordResource(
  cluster: ClusterIdentity,
  zone: Judged,
  record: ResourceRecordSet,
  balancers: Balancers,
): CloudResource {
  const { Type: type = 'A', SetIdentifier: setId } = record;
  const [name, targets] = [nameOf(record), targetsOf(record)];
  const zoneId = zone.ref.name;
  const verdict = judgeRecord(cluster, { name, type, targets }, balancers);
  return {
    ref: {
      apiVersion: 'aws',
      kind: 'RecordSet',
      namespace: zoneId,
      name: [name, type, setId].filter(Boolean).join('/'),
    },
    label: name,
    ...verdict,
    partOf: zone.ref,
    dependsOn: [zone.ref],
    pointsAt: targets.flatMap((target) => balancers.refs.get(plainDnsName(target)) ?? []),
    removal: {
      description: `Delete ${type} record ${name} from ${zone.isPublic ? 'public' : 'private'} zone ${zoneId} (${zone.label})`,
      operation: 'delete-record',
      args: { zoneId, name, type, setId, targets, zone: isOwned(zone) ? claimOn(cluster, zone) : undefined },
      irreversible: true,
    },
  };
}

async function zoneResources(
  survey: Survey,
  cluster: ClusterIdentity,
  zone: Judged,
  balancers: Balancers,
): Promise<CloudResource[]> {
  const { ref, label: name = '' } = zone;
  const [domain, local] = [givenDomain(cluster), localDomain(cluster)];
  const isTied =
    isBaseZone(cluster, zone) ||
    (zone.verdict !== undefined && zone.verdict.ownership !== 'stranger') ||
    cluster.mentioned?.some((id) => plainZoneId(id) === ref.name);
  if (!isTied && domain && !isWithin(domain, name) && !isWithin(name, domain)) return [];

  const all = { ...ref, kind: 'RecordSet', namespace: ref.name, name: '*' };
  const records = await survey.read(all, `The records of ${name}`, () => listRecords(survey.api, ref.name));
  const domains = [...domainsIn(cluster, records ?? []), ...(local ? [local] : [])];
  const parts = (records ?? []).flatMap((record) => {
    const within = domains.find((each) => isWithin(nameOf(record), each));
    if (isApex(record, name) || !(within || isOwned(zone))) return [];
    return recordResource({ ...cluster, domain: within }, zone, record, balancers);
  });
  if (!isTied && parts.length === 0 && name !== domain) return [];

  const verdict: Verdict = zone.verdict ?? {
    ownership: 'unknown',
    proof: `It can hold the cluster's records, but has no owner tag. Neither its name nor its VPC is proof.`,
  };
  if (!records && isOwned(zone)) {
    survey.unread.push({
      resource: ref,
      reason: `${verdict.proof} It cannot be emptied until its records can be read.`,
    });
    return [];
  }
  return [{ ref, label: name, ...verdict, dependsOn: [], removal: removalOf(cluster, zone) }, ...parts];
}

export async function dnsResources(
  survey: Survey,
  cluster: ClusterIdentity,
  balancers: Balancers,
): Promise<CloudResource[]> {
  const zones = (await survey.list(HOSTED_ZONE)).map((zone) => ({ ...zone, verdict: judgeZone(cluster, zone) }));
  const read = async (isPublic: boolean): Promise<CloudResource[]> => {
    const chosen = zones.filter((zone) => zone.isPublic === isPublic);
    return (await Promise.all(chosen.map((zone) => zoneResources(survey, cluster, zone, balancers)))).flat();
  };
  const [outside, inside] = await Promise.all([read(true), read(false)]);
  // The installer's own destroy finds public records through their private twins, so it can still finish a broken run.
  const after = outside.filter(({ ownership }) => ownership === 'owned').map(({ ref }) => ref);
  return [...outside, ...inside.map((resource) => ({ ...resource, after }))];
}
