// The rules of ownership that hold on every cloud.
import { capaTag, clusterTag, guestsIn, ownersIn } from '../../rules/remedies/cluster-tags';
import { plainDnsName } from '../../model/dns-name';
import type { ClusterIdentity, Tags, Verdict } from '../../model/inventory';

const CLUSTER_RECORDS = ['api', 'api-int', '*.apps'];
const ADDRESS_TYPES = new Set(['A', 'AAAA', 'CNAME']);

/** Alibaba's cloud controller puts the infra ID in this tag of a Service's load balancer. */
export const ALIBABA_SERVICE_TAG = 'ack.aliyun.com';

export { capaTag, clusterTag, guestsIn, ownersIn, plainDnsName };

/** The installer's infra ID is the name, cut to 21 characters, and five random ones. `prod` does not match `prod-2`'s. */
export function couldBeInfraIdOf(name: string, infraId: string): boolean {
  const stem = name
    .replaceAll(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 21)
    .replace(/-+$/, '');
  return infraId.startsWith(stem) && /^-[a-z0-9]{5}$/.test(infraId.slice(stem.length));
}

/**
 * The verdict of a resource's id and tags; none if they say nothing. With a second cluster's `owned` tag it is unknown:
 * a management cluster's tag is also on its hosted clusters' endpoint services.
 */
export function judgeTags(cluster: ClusterIdentity, id: string, tags: Tags): Verdict | undefined {
  const ours = cluster.ownerTags.find((set) => {
    const pairs = Object.entries(set);
    return pairs.length > 0 && pairs.every(([key, value]) => tags[key] === value);
  });
  const ourIds = new Set([cluster.infraId, ...cluster.ownerTags.flatMap(ownersIn)]);
  const other = ownersIn(tags).find((owner) => !ourIds.has(owner));

  // Cluster API, which newer installers run, puts `shared` on the subnets that it made too.
  const isMade = ours && tags[capaTag(cluster.infraId ?? '')] === 'owned' && !cluster.brought.includes(id);
  if (!isMade && cluster.infraId && tags[clusterTag(cluster.infraId)] === 'shared')
    return { ownership: 'shared', proof: `Tagged ${clusterTag(cluster.infraId)}=shared: the user brought it.` };
  if (cluster.brought.includes(id))
    return { ownership: 'brought', proof: 'The user brought it: the cluster was given its id.' };
  if (!ours)
    return other ? { ownership: 'stranger', proof: `Tagged as owned by another cluster, ${other}.` } : undefined;

  const tagged = `Tagged ${Object.entries(ours)
    .map((pair) => pair.join('='))
    .join(' and ')}`;
  return other
    ? { ownership: 'unknown', suspected: true, proof: `${tagged}, but also as owned by cluster ${other}.` }
    : { ownership: 'owned', proof: `${tagged}.` };
}

export interface DnsRecord {
  /** Fully qualified. */
  name: string;
  type: string;
  /** Its values, or its alias target. */
  targets: readonly string[];
}

/** By the whole name: `db.<domain>` and `api.my<domain>` are the user's. */
export function isClusterRecord(domain: string, { name, type }: DnsRecord): boolean {
  return (
    ADDRESS_TYPES.has(type) && CLUSTER_RECORDS.some((host) => plainDnsName(name) === `${host}.${plainDnsName(domain)}`)
  );
}

/** The addresses and DNS names of the load balancers that exist now. */
export interface BalancerAddresses {
  owned: readonly string[];
  /** Absent if the balancers could not all be listed. */
  others?: readonly string[];
}

/**
 * The verdict on a record in a zone that may be kept. It is the cluster's only if its name is exactly one of the cluster's
 * and it points at the cluster's load balancer: a reinstall has the same names, and can be given a freed address.
 */
export function judgeRecord(cluster: ClusterIdentity, record: DnsRecord, balancers: BalancerAddresses): Verdict {
  const name = plainDnsName(record.name);
  if (!cluster.domain || !isClusterRecord(cluster.domain, record))
    return { ownership: 'stranger', proof: `${record.type} ${name} is not one of the cluster's records.` };

  const targets = record.targets.map(plainDnsName);
  const among = (addresses: readonly string[] = []): string[] =>
    targets.filter((target) => addresses.some((address) => plainDnsName(address) === target));
  const allAmong = (addresses: readonly string[]): boolean =>
    targets.length > 0 && among(addresses).length === targets.length;
  const points = `${name} points at ${targets.join(', ') || 'nothing'}`;

  if (allAmong(balancers.owned)) return { ownership: 'owned', proof: `${points}, the cluster's load balancer.` };
  if (among(balancers.others).length > 0)
    return { ownership: 'stranger', proof: `${points}, a load balancer that is not this cluster's.` };
  if (!balancers.others)
    return { ownership: 'unknown', suspected: true, proof: `${points}, and the load balancers could not be listed.` };
  if (allAmong([...balancers.owned, ...cluster.knownAddresses]))
    return { ownership: 'owned', proof: `${points}, which the journal records as the cluster's load balancer.` };
  return {
    ownership: 'unknown',
    suspected: true,
    proof: `${points}, which is no load balancer of the cluster's or of this account and region. It may be dangling.`,
  };
}
