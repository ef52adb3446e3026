// Go's rules for the proxy variables, which kubectl and every controller follow.
import { isInside, parseAddress } from './address';

type Environment = Readonly<Record<string, string | undefined>>;

export function isLoopback(host: string): boolean {
  return host === 'localhost' || parseAddress(host)?.range() === 'loopback';
}

/** `example.com` matches itself and its subdomains, `.example.com` the subdomains alone. Neither matches an address. */
export function bypassesProxy(noProxy: string, host: string, port?: string): boolean {
  const wanted = host.toLowerCase();
  const address = parseAddress(wanted)?.toString();
  return noProxy.split(',').some((written) => {
    const entry = written.trim().toLowerCase();
    if (entry === '*') return true;
    if (entry.includes('/')) return isInside(wanted, entry);
    const [, name = entry, onlyPort] = /^\[(.+)\]:(\d*)$/.exec(entry) ?? /^([^:]+):(\d*)$/.exec(entry) ?? [];
    if (!name || (onlyPort && onlyPort !== port)) return false;
    if (address) return parseAddress(name)?.toString() === address;
    const suffix = name.replace(/^\*\./, '.');
    return suffix.startsWith('.') ? wanted.endsWith(suffix) : wanted === suffix || wanted.endsWith(`.${suffix}`);
  });
}

/** The proxy for a URL, as its variable has it. Go never proxies loopback; the AWS CLI does. */
export function proxyFor(url: string | URL, env: Environment, { proxyLoopback = false } = {}): string | undefined {
  const { protocol, hostname, port } = new URL(url);
  const secure = protocol === 'https:';
  const host = hostname.replace(/^\[|\]$/g, '');
  if (
    (!proxyLoopback && isLoopback(host)) ||
    bypassesProxy(env.NO_PROXY || env.no_proxy || '', host, port || (secure ? '443' : '80'))
  )
    return undefined;
  return (secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy) || undefined;
}
