import { Refusal, type Operation } from '../../model/driver';
import { UserError } from '../../model/error';
import { listAt, textAt } from '../../model/field';
import type { Scope } from '../../model/plan';
import type { Account } from '../accounts';
import { findCredentials } from './credentials';
import { describeItems, listAccount } from './inventory';
import { Link, type LinkSettings } from './link';
import { act, observe, REMOVALS } from './removals';
import { servicesOver } from './services';

export interface AlibabaOptions {
  region: string;
  signal: AbortSignal;
  env?: NodeJS.ProcessEnv;
  /** Milliseconds before a read is first tried again. */
  firstPause?: number;
}

function endpointIn(env: NodeJS.ProcessEnv): string | undefined {
  const endpoint = env.REFLOAT_ALIBABA_ENDPOINT || undefined;
  if (endpoint && !(/^https?:\/\//.test(endpoint) && URL.canParse(endpoint)))
    throw new UserError('REFLOAT_ALIBABA_ENDPOINT is not a URL. Give one that starts with https:// or http://.');
  return endpoint;
}

/** It becomes part of a host name. */
function checked(region: string): string {
  if (/^[a-z0-9]+(-[a-z0-9]+)+$/.test(region)) return region;
  throw new UserError(`"${region}" is not an Alibaba Cloud region. A region looks like cn-hangzhou.`);
}

function accountOf(settings: LinkSettings, scope: Scope): Account {
  const servicesFor = servicesOver(new Link(settings));
  return {
    scope,
    operations: Object.fromEntries(
      Object.entries(REMOVALS).map(([name, removal]): [string, Operation] => [
        name,
        {
          observe: (step, signal) => observe(removal, servicesFor(signal), step),
          act: (step, signal) => act(removal, servicesFor(signal), step),
        },
      ]),
    ),
    list: async (search, signal) => ({ scope, ...(await listAccount(servicesFor(signal), search)) }),
    describe: (items, signal) => describeItems(servicesFor(signal), items),
    async regions(signal) {
      const regions = listAt(await servicesFor(signal).rpc.call('ecs', 'DescribeRegions'), 'Regions', 'Region');
      return regions.flatMap((each) => textAt(each, 'RegionId') ?? []).toSorted();
    },
    inRegion: async (region) => accountOf({ ...settings, region: checked(region) }, { ...scope, region }),
  };
}

/** The account of the user's credentials, as STS names it, in one region. */
export async function openAlibaba(options: AlibabaOptions): Promise<Account> {
  const { env = process.env, firstPause = 200 } = options;
  const [region, endpoint] = [checked(options.region), endpointIn(env)];
  const settings = { credentials: await findCredentials(env), region, endpoint, env, firstPause };
  const { rpc } = servicesOver(new Link(settings))(options.signal);
  const caller = await rpc.call('sts', 'GetCallerIdentity').catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new UserError(`Cannot tell which Alibaba Cloud account this is. Check the key and proxy. ${error.message}`);
  });
  const id = textAt(caller, 'AccountId');
  if (!id) throw new UserError(`${endpoint ?? 'Alibaba Cloud'} answered GetCallerIdentity with no account id.`);
  const via = [textAt(caller, 'Arn'), endpoint && `at ${new URL(endpoint).origin}`].filter(Boolean).join(', ');
  return accountOf(settings, { type: 'alibaba', id, region, via });
}
