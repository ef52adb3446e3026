/** Calls of built-in functions, and the items and characters that they go through. */
export function workOf(run: () => void) {
  let work = 0;
  const sizes: [object, string[], (self: any, result: any, from: number) => number][] = [
    [
      RegExp.prototype,
      ['exec'],
      (self, result, from) =>
        self.global || self.sticky ? Math.max(0, self.lastIndex - from) : (result?.[0].length ?? 0),
    ],
    [String.prototype, ['slice', 'split', 'repeat'], (_, result) => result.length],
    [String.prototype, ['trimStart', 'trimEnd', 'trim', 'startsWith', 'includes'], () => 0],
    [
      Array.prototype,
      ['map', 'filter', 'flatMap', 'find', 'findLast', 'some', 'every', 'includes', 'join', 'toSorted'],
      (self) => self.length,
    ],
    [Array.prototype, ['slice'], (_, result) => result.length],
  ];
  const originals = sizes.flatMap(([owner, names, sizeOf]) =>
    names.map((name) => ({ owner, name, sizeOf, original: Reflect.get(owner, name) })),
  );
  for (const { owner, name, sizeOf, original } of originals)
    Reflect.set(owner, name, function (this: any, ...args: unknown[]) {
      const from = this.lastIndex ?? 0;
      const result = original.apply(this, args);
      work += 1 + sizeOf(this, result, from);
      return result;
    });
  try {
    run();
  } finally {
    for (const { owner, name, original } of originals) Reflect.set(owner, name, original);
  }
  return work;
}
