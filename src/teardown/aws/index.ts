import { DescribeRegionsCommand } from '@aws-sdk/client-ec2';
import { GetCallerIdentityCommand } from '@aws-sdk/client-sts';
import { Refusal, type Driver } from '../../model/driver';
import type { EndpointReader } from '../../model/endpoint';
import { messageOf } from '../../model/error';
import type { Scope } from '../../model/plan';
import { redactText } from '../../redaction/redact-text';
import type { Account } from '../accounts';
import { connect, type Connection } from './api';
import { ENDPOINT_OPERATIONS, endpointReader } from './endpoint-cleanup';
import { defined } from './listing';
import { bindOperations } from './operation';
import { describeItems, listAccount, type Reach } from './resources/inventory';
import { TEARDOWN_OPERATIONS } from './resources/removals';
import { rightsOf } from './rights';
import { defaultRegion } from './settings';

/** One account in one region, as STS has confirmed it. */
export interface AwsAccount extends Account, EndpointReader {
  /** Absent for the default chain. */
  profile?: string;
}

interface Login {
  connection: Connection;
  caller: string;
  scope: Scope;
}

export interface OpenedAccounts {
  accounts: AwsAccount[];
  failures: { profile?: string; message: string }[];
}

export interface AccountRequest {
  /** None: the default chain. Of two profiles for one account and region, the first is used. */
  profiles?: readonly string[];
  region?: string;
  /** Where nothing names a region, AWS's oldest will do. */
  anyRegion?: boolean;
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
  const region = request.region ?? (await defaultRegion(profile)) ?? (request.anyRegion && 'us-east-1');
  if (!region) throw new Error('no region is known. Name one, or set AWS_REGION.');
  const connection = await connect({
    profile,
    region,
    slowness: (request.firstPause ?? USUAL_FIRST_PAUSE) / USUAL_FIRST_PAUSE,
  });
  return accountOf(await logIn(connection, profile, signal), profile);
}

async function logIn(connection: Connection, profile: string | undefined, signal: AbortSignal): Promise<Login> {
  const api = connection.api(signal);
  const { Account: id, Arn: caller } = await api.sts(new GetCallerIdentityCommand({}));
  if (!id || !caller) throw new Refusal('invalid', 'GetCallerIdentity named no account.');
  const { endpointUrl } = connection;
  const via = [profile && `profile ${profile}`, caller, endpointUrl && `at ${redactText(endpointUrl)}`];
  return { connection, caller, scope: { type: 'aws', id, region: api.region, via: via.filter(Boolean).join(', ') } };
}

function driverOf({ connection, caller, scope }: Login): Driver {
  return {
    scope,
    operations: bindOperations(connection, { ...ENDPOINT_OPERATIONS, ...TEARDOWN_OPERATIONS }),
    rights: rightsOf(connection, caller, scope),
  };
}

function accountOf(home: Login, profile: string | undefined): AwsAccount {
  const { connection, scope } = home;
  const away = new Map<string, Login>();
  const assumed: Driver[] = [];
  const reach = (login: Login, signal: AbortSignal): Reach => ({
    api: login.connection.api(signal),
    scope: login.scope,
  });

  async function assume(role: string, signal: AbortSignal): Promise<Reach> {
    const login = await logIn(await connection.assume(role), profile, signal);
    if (login.scope.id !== scope.id && !away.has(login.scope.id)) assumed.push(driverOf(login));
    away.set(login.scope.id, login);
    return reach(login, signal);
  }

  return {
    ...driverOf(home),
    ...endpointReader(connection),
    profile,
    assumed,
    list: (search, signal) => listAccount(reach(home, signal), search, (role) => assume(role, signal)),
    describe: (items, signal) => describeItems(items, (item) => reach(away.get(item.scope?.id ?? '') ?? home, signal)),
    async regions(signal) {
      const { Regions } = await connection.api(signal).ec2(new DescribeRegionsCommand({}));
      const enabled = defined(
        Regions?.map((each) => (each.OptInStatus === 'not-opted-in' ? undefined : each.RegionName)),
      );
      return enabled.filter((region) => partitionOf(region) === partitionOf(scope.region)).toSorted();
    },
    inRegion: async (region) =>
      accountOf({ ...home, connection: await connection.inRegion(region), scope: { ...scope, region } }, profile),
  };
}

/** Credentials are good in one partition only. */
function partitionOf(region = ''): string | undefined {
  return /^(cn|us-gov|us-iso\w?|eu-iso\w?|eusc)-/.exec(region)?.[1];
}

function isSame(one: Scope, other: Scope): boolean {
  return one.id === other.id && one.region === other.region;
}
