import { NodeHttpHandler } from '@smithy/node-http-handler';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { Refusal } from '../../model/driver';
import { proxyFor } from '../../net/proxy';
import { trusting } from '../../net/trust';

const TIMEOUTS = {
  connectionTimeout: 15_000,
  requestTimeout: 60_000,
  socketTimeout: 60_000,
  throwOnRequestTimeout: true,
};

type Handle = NodeHttpHandler['handle'];

interface Rate {
  perSecond: number;
  burst: number;
}

/** Gives the milliseconds for which a request that comes at `now` must wait. */
export function tokenBucket({ perSecond, burst }: Rate): (now: number) => number {
  const interval = 1000 / perSecond;
  let fullAt = 0;
  return (now) => {
    fullAt = Math.max(fullAt, now) + interval;
    return Math.max(0, fullAt - now - burst * interval);
  };
}

/** Sends each request through the user's proxy, which the SDK ignores, and no faster than the service allows. */
export class Transport extends NodeHttpHandler {
  private readonly proxied = new Map<string, NodeHttpHandler>();
  private readonly waitAt: (now: number) => number;

  constructor(
    rate: Rate,
    private readonly ca?: string,
  ) {
    super({ ...TIMEOUTS, httpsAgent: trusting(ca) });
    this.waitAt = tokenBucket(rate);
  }

  override async handle(...[request, options]: Parameters<Handle>): ReturnType<Handle> {
    const wait = this.waitAt(performance.now());
    if (wait > 0) await sleep(wait);
    const port = request.port ? `:${request.port}` : '';
    const proxy = proxyFor(`${request.protocol}//${request.hostname}${port}`, process.env, { proxyLoopback: true });
    return proxy ? this.through(proxy, request.hostname).handle(request, options) : super.handle(request, options);
  }

  private through(proxy: string, hostname: string): NodeHttpHandler {
    const url = proxy.includes('://') ? proxy : `http://${proxy}`;
    if (!/^https?:/.test(url) || !URL.canParse(url))
      throw new Refusal(
        'invalid',
        'HTTPS_PROXY or HTTP_PROXY is not an http:// or https:// URL. Mend it, or unset it.',
      );
    const known = this.proxied.get(`${proxy} ${hostname}`);
    if (known) return known;
    const trust = trusting(this.ca);
    const httpsAgent = new HttpsProxyAgent(url, trust);
    const host = hostname.replace(/^\[|\]$/g, '');
    // The constructor's options are for the proxy itself, and these for the server behind it.
    // In the tunnel, Node would check the certificate of an IP address against "localhost".
    Object.assign(httpsAgent.options, trust, {
      checkServerIdentity: (_: string, certificate: PeerCertificate) => checkServerIdentity(host, certificate),
    });
    const handler = new NodeHttpHandler({ ...TIMEOUTS, httpAgent: new HttpProxyAgent(url, trust), httpsAgent });
    this.proxied.set(`${proxy} ${hostname}`, handler);
    return handler;
  }
}
