// Go's rules for the proxy variables, which kubectl and every controller follow.

type Environment = Readonly<Record<string, string | undefined>>;

function ipv4(text: string): number | undefined {
  if (!/^\d{1,3}(\.\d{1,3}){3}$/.test(text)) return undefined;
  return text.split('.').reduce((address, part) => address * 256 + Number(part), 0);
}

function inRange(host: string, range: string): boolean {
  const [base = '', bits] = range.split('/');
  const [address, start, size] = [ipv4(host), ipv4(base), 2 ** (32 - Number(bits))];
  return address !== undefined && start !== undefined && Math.floor(address / size) === Math.floor(start / size);
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || inRange(host, '127.0.0.0/8');
}

/** `example.com` matches itself and its subdomains, `.example.com` the subdomains alone. Ranges are IPv4. */
export function bypassesProxy(noProxy: string, host: string, port?: string): boolean {
  const wanted = host.toLowerCase();
  return noProxy.split(',').some((written) => {
    const entry = written.trim().toLowerCase();
    if (entry === '*' || entry === wanted) return true;
    if (entry.includes('/')) return inRange(wanted, entry);
    const [, name = '', onlyPort] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+)(?::(\d+))?$/.exec(entry) ?? [];
    if (!name || (onlyPort && onlyPort !== port)) return false;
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
