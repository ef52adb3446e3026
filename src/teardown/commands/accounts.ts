import type { Driver } from '../../model/driver';
import { UserError } from '../../model/error';
import type { ClusterIdentity, Inventory, InventoryReader } from '../../model/inventory';
import type { Leftover } from '../../model/plan';
import type { Cloud } from '../planner/identity';

export interface Account extends Driver, InventoryReader {
  /** The accounts that its inventory reached by assuming a role. */
  assumed?: readonly Driver[];
}

/** Call it after the inventory. */
export function driversOf(accounts: readonly Account[]): Driver[] {
  return accounts.flatMap((account) => [account, ...(account.assumed ?? [])]);
}

export interface Accounts {
  accounts: Account[];
  /** The profiles that could not be used. What their accounts hold is unknown. */
  unread: Leftover[];
}

export function unreadAccount(cloud: Cloud, name: string, reason: string): Leftover {
  return { resource: { apiVersion: cloud, kind: 'Account', name }, reason };
}

/** Throws a `UserError` if none can be reached. */
export async function openCloud(
  cloud: Cloud,
  request: { region?: string; profiles?: readonly string[]; signal: AbortSignal; firstPause?: number },
): Promise<Accounts> {
  if (cloud === 'alibaba') {
    const region = request.region ?? process.env.ALIBABA_CLOUD_REGION_ID;
    if (!region) throw new UserError('Name the region with --region, or in ALIBABA_CLOUD_REGION_ID.');
    const { openAlibaba } = await import('../alibaba');
    return { accounts: [await openAlibaba({ ...request, region })], unread: [] };
  }
  const { accounts, failures } = await (await import('../aws')).openAccounts(request);
  if (accounts.length === 0) throw new UserError(failures.map(({ message }) => message).join(' '));
  return {
    accounts,
    unread: failures.map(({ profile = 'default', message }) => unreadAccount(cloud, profile, message)),
  };
}

export async function takeInventories(
  accounts: readonly InventoryReader[],
  cluster: ClusterIdentity,
  signal: AbortSignal,
): Promise<Inventory[]> {
  const take = (knownAddresses: string[]): Promise<Inventory[]> =>
    Promise.all(accounts.map((account) => account.inventory({ ...cluster, knownAddresses }, signal)));
  const inventories = await take(cluster.knownAddresses);
  const addresses = new Set([...cluster.knownAddresses, ...inventories.flatMap((inventory) => inventory.addresses)]);
  // One account's records may point at another's load balancers.
  return accounts.length > 1 && addresses.size > cluster.knownAddresses.length ? take([...addresses]) : inventories;
}

/** Runs on one installed cluster share a journal, wherever its directory lies. */
export function subjectFor(cloud: Cloud, infraId: string | undefined): string {
  return `teardown ${cloud} ${infraId}`;
}
