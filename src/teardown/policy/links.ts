import { refKey, type Ref } from '../../model/ref';
import type { Judged } from './verdict';

export function groupBy<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly (string | undefined)[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of keysOf(item).filter((each) => each !== undefined)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
  return groups;
}

export function indexBy<Item>(...given: Parameters<typeof groupBy<Item>>): (key: string | undefined) => Item[] {
  const groups = groupBy(...given);
  return (key) => (key === undefined ? undefined : groups.get(key)) ?? [];
}

/** The links among the items of one listing, from either side. */
export interface Links {
  find(ref: Ref | undefined): Judged | undefined;
  vpcOf(item: Judged): Judged | undefined;
  needed(item: Judged): Judged[];
  users(item: Judged): Judged[];
}

export function linksAmong(items: readonly Judged[]): Links {
  const byKey = new Map(items.map((item) => [refKey(item.ref), item]));
  const find = (ref: Ref | undefined): Judged | undefined => ref && byKey.get(refKey(ref));
  const vpcs = indexBy(items, ({ category, ref }) => (category === 'vpc' ? [ref.name] : []));
  const side = (own: 'uses' | 'usedBy', other: 'uses' | 'usedBy'): ((item: Judged) => Judged[]) => {
    const naming = indexBy(items, (item) => (item[other] ?? []).map(refKey));
    return (item) => [
      ...new Set([...(item[own] ?? []).flatMap((ref) => find(ref) ?? []), ...naming(refKey(item.ref))]),
    ];
  };
  return { find, vpcOf: ({ vpc }) => vpcs(vpc)[0], needed: side('uses', 'usedBy'), users: side('usedBy', 'uses') };
}
