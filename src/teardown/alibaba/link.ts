import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../model/driver';
import { messageOf } from '../../model/error';
import { proxyFor } from '../../net/proxy';
import { SECOND } from '../../model/time';
import type { Credentials } from './credentials';
import { backoff } from '../../net/backoff';

export const CALL_TIMEOUT = 30 * SECOND;
const CALLS_AT_ONCE = 8;
const READ_ATTEMPTS = 6;
// A service that times out is given up sooner: the rest of the plan waits for it.
const READ_PATIENCE = 45 * SECOND;

export interface LinkSettings {
  credentials: Credentials;
  region: string;
  /** One URL for every product. */
  endpoint?: string;
  env: NodeJS.ProcessEnv;
  /** Milliseconds before a read is first tried again. It doubles. */
  firstPause: number;
}

/** What the RPC products and OSS share: the way out, the limit on calls in flight, and the retries of reads. */
export class Link {
  private readonly agents = new Map<string, HttpAgent>();

  constructor(readonly settings: LinkSettings) {}

  agentFor(url: string): HttpAgent {
    const { origin, protocol } = new URL(url);
    const options = { keepAlive: true, maxSockets: CALLS_AT_ONCE };
    const create = (): HttpAgent => {
      const proxy = proxyFor(origin, this.settings.env);
      if (protocol === 'https:') return proxy ? new HttpsProxyAgent(proxy, options) : new HttpsAgent(options);
      return proxy ? new HttpProxyAgent(proxy, options) : new HttpAgent(options);
    };
    const agent = this.agents.get(origin) ?? create();
    this.agents.set(origin, agent);
    return agent;
  }

  /** A write is sent once: the executor looks before it tries again. */
  async send<Value>(
    call: { action: string; isRead: boolean; signal: AbortSignal },
    request: () => Promise<Value>,
  ): Promise<Value> {
    const { action, isRead, signal } = call;
    const giveUpAt = performance.now() + READ_PATIENCE;
    for (let attempt = 1; ; attempt += 1) {
      signal.throwIfAborted();
      try {
        return await request();
      } catch (error) {
        signal.throwIfAborted();
        const refusal =
          error instanceof Refusal ? error : new Refusal('unavailable', `${action} got no answer: ${messageOf(error)}`);
        const isPassing = refusal.why === 'throttled' || refusal.why === 'unavailable';
        if (!isRead || !isPassing || attempt >= READ_ATTEMPTS || performance.now() > giveUpAt) throw refusal;
        await sleep(backoff(attempt, this.settings.firstPause), undefined, { signal });
      }
    }
  }
}
