/** Where a pattern first matches, with the whole match and its groups. */
export type Pattern = (text: string) => { index: number; groups: readonly (string | undefined)[] } | undefined;

/** Packs write `(?i)` for case, as RE2 does. Compiled on first use: most are never tried. */
export function nativePattern(source: string): Pattern {
  let compiled: RegExp | undefined;
  return (text) => {
    compiled ??= source.startsWith('(?i)') ? new RegExp(source.slice(4), 'i') : new RegExp(source);
    const match = compiled.exec(text);
    return match ? { index: match.index, groups: match } : undefined;
  };
}

/** `*` stands for any text, and `?` for one character. */
export function globs(patterns: readonly string[]): (text: string) => boolean {
  const sources = patterns.map((pattern) =>
    pattern
      .replace(/[^\w*?]/g, '\\$&')
      .replaceAll('*', '.*')
      .replaceAll('?', '.'),
  );
  const whole = new RegExp(`^(?:${sources.join('|')})$`);
  return (text) => whole.test(text);
}
