import { plainDnsName } from '../../net/dns-name';
import type { CloudRecord } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { owned, stranger, suspected, type Verdict } from './verdict';

const ADDRESS_TYPES = new Set(['A', 'AAAA', 'CNAME']);
const CLUSTER_RECORD = /^(?:api|api-int|\*\.apps)\.(.+)$/;

/** The addresses and DNS names of the load balancers that exist now. */
export interface BalancerAddresses {
  owned: readonly string[];
  /** Absent if the balancers could not all be listed. */
  others?: readonly string[];
}

export const isIpAddress = (target: string): boolean => /^[\d.]+$|:/.test(target);

/** With the dot: `api.mydev.example.com` is not under `dev.example.com`. */
export const isUnder = (name: string, domain: string): boolean => name.endsWith(`.${domain}`);

/** The domain of which this is `api`, `api-int` or `*.apps`. */
export function domainServedBy({ name, type }: CloudRecord): string | undefined {
  return ADDRESS_TYPES.has(type) ? CLUSTER_RECORD.exec(name)?.[1] : undefined;
}

export function targetsAmong({ type, targets }: CloudRecord, addresses: readonly string[] = []): string[] {
  return ADDRESS_TYPES.has(type) ? targets.map(plainDnsName).filter((target) => addresses.includes(target)) : [];
}

export interface RecordPlace {
  /** The cluster's domain that the record is under, if any. */
  domain?: string;
  isInOwnZone: boolean;
  /** The cluster's own private zone has a record of its name. */
  hasTwin: boolean;
}

/**
 * A record is the cluster's if it is under the cluster's domain and points at the cluster's load balancer. The name
 * alone is no proof outside the cluster's own zone: a reinstall has the same names, and can be given a freed address.
 */
export function judgeRecord(
  cluster: ClusterIdentity,
  record: CloudRecord,
  { domain, isInOwnZone, hasTwin }: RecordPlace,
  balancers: BalancerAddresses,
): Verdict {
  const { ref, name, type, targets } = record;
  const allAmong = (addresses: readonly string[]): boolean =>
    targets.length > 0 && targetsAmong(record, addresses).length === targets.length;
  const points = `${name} points at ${targets.map(plainDnsName).join(', ') || 'nothing'}`;
  const users = stranger(`${type} ${name} is not one of the cluster's records.`);
  if (!domain)
    return allAmong(balancers.owned)
      ? stranger(`${points}, the cluster's load balancer, and will dangle. It is not under the cluster's domain.`)
      : users;

  if (allAmong(balancers.owned)) return owned(`${points}, the cluster's load balancer.`);
  if (targetsAmong(record, balancers.others).length > 0)
    return stranger(`${points}, a load balancer that is not this cluster's.`);
  const isStandard = domainServedBy(record) === domain;
  if (isStandard && isInOwnZone) return owned(`${name} is one of the cluster's names, in the cluster's own zone.`);
  const isAlike = isStandard || (ADDRESS_TYPES.has(type) && (hasTwin || name.startsWith('*.')));
  if (!balancers.others) return isAlike ? suspected(`${points}, and the load balancers could not be listed.`) : users;
  // A freed IP address may be a machine of the user's by now. A load balancer's DNS name is never given out again.
  const isRecalled =
    isStandard || name.startsWith('*.') || !targets.some(isIpAddress) || cluster.knownOwned?.includes(ref.name);
  if (isRecalled && allAmong([...balancers.owned, ...cluster.knownAddresses]))
    return owned(`${points}, which the journal records as the cluster's load balancer.`);
  return isAlike
    ? suspected(
        `${points}, which is no load balancer of the cluster's or of this account and region. It may be dangling.`,
      )
    : users;
}
