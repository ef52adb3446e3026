import { Refusal } from '../../model/driver';
import type { Tags } from '../../model/inventory';

/** Reads a list to its end. A page may be empty and still have a successor. */
export async function allPages<Page, Item, Token = string>(
  read: (token: Token | undefined) => Promise<Page>,
  items: (page: Page) => Item[] | undefined,
  next: (page: Page) => Token | undefined,
): Promise<Item[]> {
  const all: Item[] = [];
  const seen = new Set<string>();
  for (let token: Token | undefined; ;) {
    const page = await read(token);
    all.push(...(items(page) ?? []));
    token = next(page);
    if (!token) return all;
    if (seen.has(JSON.stringify(token))) throw new Refusal('unavailable', 'AWS sent the same page of a list twice.');
    seen.add(JSON.stringify(token));
  }
}

/** EC2 pages only when it is sent a size, and a large list fails without. It refuses a size beside a list of ids. */
export function ec2Pages<Page extends { NextToken?: string }, Item>(
  read: (page: { NextToken?: string; MaxResults?: number }) => Promise<Page>,
  items: (page: Page) => Item[] | undefined,
  { ids, size = 1000 }: { ids?: string[]; size?: number } = {},
): Promise<Item[]> {
  return allPages(
    (NextToken: string | undefined) => read({ NextToken, MaxResults: ids ? undefined : size }),
    items,
    (page) => page.NextToken,
  );
}

/** IAM sends `IsTruncated` and a `Marker`. The others send a `NextMarker`, and their `Marker` is the one they were given. */
export function markerPages<Page extends { IsTruncated?: boolean; Marker?: string; NextMarker?: string }, Item>(
  read: (page: { Marker?: string }) => Promise<Page>,
  items: (page: Page) => Item[] | undefined,
): Promise<Item[]> {
  return allPages(
    (Marker: string | undefined) => read({ Marker }),
    items,
    (page) =>
      page.IsTruncated === false ? undefined : (page.NextMarker ?? (page.IsTruncated ? page.Marker : undefined)),
  );
}

export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

export function tagsOf(list: { Key?: string; Value?: string }[] | undefined): Tags {
  return Object.fromEntries((list ?? []).flatMap(({ Key, Value }) => (Key ? [[Key, Value ?? '']] : [])));
}

export function defined<Item>(items: readonly (Item | undefined)[] | undefined): Item[] {
  return (items ?? []).filter((item) => item !== undefined);
}

/** The API sends `pendingAcceptance` where the SDK's enum says `PendingAcceptance`. */
export function stateOf(state: string | undefined): string {
  return state?.toLowerCase() ?? '';
}
