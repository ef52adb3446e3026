import ipaddr from 'ipaddr.js';

/** As Go reads it: IPv4 has four decimal parts, and an IPv4-mapped address is that IPv4 address. */
export function parseAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  if (!ipaddr.IPv4.isValidFourPartDecimal(text) && !ipaddr.IPv6.isValid(text)) return undefined;
  const address = ipaddr.process(text);
  // A zone names an interface, and is no part of the address.
  return ipaddr.fromByteArray(address.toByteArray());
}

export function isNetwork(text: string): boolean {
  return parseAddress(text.split('/')[0] ?? '') !== undefined && ipaddr.isValidCIDR(text);
}

export function isInside(host: string, network: string): boolean {
  const address = parseAddress(host);
  if (!address || !isNetwork(network)) return false;
  const range = ipaddr.parseCIDR(network);
  return address.kind() === range[0].kind() && address.match(range);
}
