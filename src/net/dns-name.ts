/** One spelling for a DNS name or target. Route 53 adds a last dot, writes `*` as `\052`, and may add `dualstack.`. */
export function plainDnsName(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('\\052', '*')
    .replace(/^dualstack\./, '')
    .replace(/\.$/, '');
}
