import { setMaxListeners } from 'node:events';
import { Refusal, type Driver, type Operation } from '../../model/driver';
import { UserError } from '../../model/error';
import { textAt } from '../../model/field';
import type { InventoryReader } from '../../model/inventory';
import type { Scope } from '../../model/plan';
import { findCredentials } from './credentials';
import { findInfraIds } from './infra-ids';
import { takeInventory } from './inventory';
import { Link } from './link';
import { Oss } from './oss';
import { act, observe, REMOVALS } from './removals';
import { Rpc } from './rpc';
import type { Services } from './survey';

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

/** The account of the user's credentials, as STS names it, in one region. */
export async function openAlibaba(options: AlibabaOptions): Promise<Driver & InventoryReader> {
  const { region, env = process.env, firstPause = 200 } = options;
  // It becomes part of a host name.
  if (!/^[a-z0-9]+(-[a-z0-9]+)+$/.test(region))
    throw new UserError(`"${region}" is not an Alibaba Cloud region. A region looks like cn-hangzhou.`);
  const endpoint = endpointIn(env);
  const link = new Link({ credentials: await findCredentials(env), region, endpoint, env, firstPause });
  function servicesFor(given: AbortSignal): Services {
    // Every call in flight listens to it.
    const signal = AbortSignal.any([given]);
    setMaxListeners(0, signal);
    return { rpc: new Rpc(link, signal), oss: new Oss(link, signal) };
  }

  const caller = await servicesFor(options.signal)
    .rpc.call('sts', 'GetCallerIdentity')
    .catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new UserError(`Cannot tell which Alibaba Cloud account this is. Check the key and proxy. ${error.message}`);
    });
  const id = textAt(caller, 'AccountId');
  if (!id) throw new UserError(`${endpoint ?? 'Alibaba Cloud'} answered GetCallerIdentity with no account id.`);
  const via = [textAt(caller, 'Arn'), endpoint && `at ${new URL(endpoint).origin}`].filter(Boolean).join(', ');
  const scope: Scope = { type: 'alibaba', id, region, via };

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
    inventory: async (cluster, signal) => ({ scope, ...(await takeInventory(servicesFor(signal), cluster)) }),
    infraIds: (signal) => findInfraIds(servicesFor(signal)),
  };
}
