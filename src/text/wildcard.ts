/** The whole name, in any case, with `*` and `?` as wildcards. */
export function matchesWildcard(pattern: string, name: string): boolean {
  const source = pattern
    .replaceAll(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll(/\*+/g, '.*')
    .replaceAll('?', '.');
  return new RegExp(`^${source}$`, 'is').test(name);
}
