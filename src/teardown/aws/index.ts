import { GetCallerIdentityCommand } from '@aws-sdk/client-sts';
import { Refusal, type Driver } from '../../model/driver';
import type { EndpointReader } from '../../model/endpoint';
import { messageOf } from '../../model/error';
import type { InventoryReader } from '../../model/inventory';
import type { Scope } from '../../model/plan';
import { redactText } from '../../redaction/redact';
import { connect, type Connection } from './api';
import { ENDPOINT_OPERATIONS, endpointReader } from './endpoint-cleanup';
import { bindOperations } from './operation';
import { defaultRegion } from './settings';
import { findInfraIds, takeInventory, type Reach } from './resources/inventory';
import { TEARDOWN_OPERATIONS } from './resources/removals';

/** One account in one region, as STS has confirmed it. */
export interface AwsAccount extends Driver, EndpointReader, InventoryReader {
  /** Absent for the default chain. */
  profile?: string;
  /** The other accounts that its inventories have reached through a role. A plan made from one needs these too. */
  assumed: readonly Driver[];
}

export interface OpenedAccounts {
  accounts: AwsAccount[];
  failures: { profile?: string; message: string }[];
}

export interface AccountRequest {
  /** None: the default chain. Of two profiles for one account and region, the first is used. */
  profiles?: readonly string[];
  region?: string;
  signal?: AbortSignal;
  /** The run's first pause between two tries. The waits here are in proportion to it. */
  firstPause?: number;
}

const USUAL_FIRST_PAUSE = 250;

export async function openAccounts(request: AccountRequest): Promise<OpenedAccounts> {
  const { signal = new AbortController().signal } = request;
  const profiles = request.profiles?.length ? [...new Set(request.profiles)] : [undefined];
  const outcomes = await Promise.allSettled(profiles.map((profile) => openAccount(profile, request, signal)));
  signal.throwIfAborted();

  const opened: OpenedAccounts = { accounts: [], failures: [] };
  for (const [index, outcome] of outcomes.entries()) {
    const profile = profiles[index];
    if (outcome.status === 'rejected') {
      const source = profile ? `AWS profile ${profile}` : 'the default AWS credentials';
      opened.failures.push({ profile, message: `Cannot use ${source}: ${messageOf(outcome.reason)}` });
    } else if (!opened.accounts.some(({ scope }) => isSame(scope, outcome.value.scope))) {
      opened.accounts.push(outcome.value);
    }
  }
  return opened;
}

async function openAccount(
  profile: string | undefined,
  request: AccountRequest,
  signal: AbortSignal,
): Promise<AwsAccount> {
  const region = request.region ?? (await defaultRegion(profile));
  if (!region) throw new Error('no region is known. Name one, or set AWS_REGION.');
  const connection = await connect({
    profile,
    region,
    slowness: (request.firstPause ?? USUAL_FIRST_PAUSE) / USUAL_FIRST_PAUSE,
  });
  const driver = await driverFor(connection, profile, signal);
  const assumed: Driver[] = [];

  async function assume(role: string, during: AbortSignal): Promise<Reach> {
    const away = await connection.assume(role);
    const other = await driverFor(away, profile, during);
    if (![driver, ...assumed].some(({ scope }) => isSame(scope, other.scope))) assumed.push(other);
    return { api: away.api(during), scope: other.scope };
  }

  return {
    ...driver,
    ...endpointReader(connection),
    profile,
    assumed,
    inventory: (cluster, during) =>
      takeInventory({ api: connection.api(during), scope: driver.scope }, cluster, (role) => assume(role, during)),
    infraIds: (during) => findInfraIds(connection.api(during)),
  };
}

async function driverFor(connection: Connection, profile: string | undefined, signal: AbortSignal): Promise<Driver> {
  const api = connection.api(signal);
  const { Account: id, Arn: caller } = await api.sts(new GetCallerIdentityCommand({}));
  if (!id || !caller) throw new Refusal('invalid', 'GetCallerIdentity named no account.');
  const { endpointUrl } = connection;
  const via = [profile && `profile ${profile}`, caller, endpointUrl && `at ${redactText(endpointUrl)}`];
  return {
    scope: { type: 'aws', id, region: api.region, via: via.filter(Boolean).join(', ') },
    operations: bindOperations(connection, { ...ENDPOINT_OPERATIONS, ...TEARDOWN_OPERATIONS }),
  };
}

function isSame(one: Scope, other: Scope): boolean {
  return one.id === other.id && one.region === other.region;
}
