import type { Driver } from '../model/driver';
import { UserError } from '../model/error';
import type { Cloud, CloudReader } from '../model/inventory';
import type { Leftover } from '../model/plan';

export interface Account extends Driver, CloudReader {
  /** The accounts that its listing reached by assuming a role. */
  assumed?: readonly Driver[];
  /** The same account and credentials, in another region. */
  inRegion(region: string): Promise<Account>;
}

/** Call it after the listing. */
export function driversOf(accounts: readonly Account[]): Driver[] {
  return accounts.flatMap((account) => [account, ...(account.assumed ?? [])]);
}

export interface Accounts {
  accounts: Account[];
  /** The profiles that could not be used. What their accounts hold is unknown. */
  unread: Leftover[];
}

export interface Access {
  profiles?: readonly string[];
  /** They are the config file's, so they do not say which cloud is meant. */
  areProfilesDefault?: boolean;
  signal: AbortSignal;
  firstPause?: number;
}

export function unreadAccount(cloud: Cloud, name: string, reason: string): Leftover {
  return { resource: { apiVersion: cloud, kind: 'Account', name }, reason };
}

/** Throws a `UserError` if none can be reached. With `anyRegion`, a region that nothing names is no error. */
export async function openCloud(
  cloud: Cloud,
  request: Access & { region?: string; anyRegion?: boolean },
): Promise<Accounts> {
  if (cloud === 'alibaba') {
    const region = request.region ?? (process.env.ALIBABA_CLOUD_REGION_ID || (request.anyRegion && 'cn-hangzhou'));
    if (!region) throw new UserError('Name the region with --region, or in ALIBABA_CLOUD_REGION_ID.');
    const { openAlibaba } = await import('./alibaba');
    return { accounts: [await openAlibaba({ ...request, region })], unread: [] };
  }
  const { accounts, failures } = await (await import('./aws')).openAccounts(request);
  if (accounts.length === 0) throw new UserError(failures.map(({ message }) => message).join(' '));
  return {
    accounts,
    unread: failures.map(({ profile = 'default', message }) => unreadAccount(cloud, profile, message)),
  };
}

/** The two clouds have regions of the same names, and the wrong one answers "nothing here". So it is never guessed. */
export async function cloudMeant(given: {
  cloud?: Cloud;
  region?: string;
  profiles?: readonly string[];
  areProfilesDefault?: boolean;
}): Promise<Cloud> {
  if (given.cloud) return given.cloud;
  if (given.profiles?.length && !given.areProfilesDefault) return 'aws';
  // Every AWS region ends in a number.
  if (/^cn-[a-z]+$/.test(given.region ?? '')) return 'alibaba';
  const { hasCredentials } = await import('./alibaba/credentials');
  if (!hasCredentials(process.env)) return 'aws';
  throw new UserError(
    'There are Alibaba Cloud credentials here, so either cloud may be meant. Add --cloud aws or --cloud alibaba.',
  );
}

/** Runs on one infra ID share a journal, wherever its directory lies. */
export function subjectFor(cloud: Cloud, infraId: string | undefined): string {
  return `teardown ${cloud} ${infraId}`;
}
