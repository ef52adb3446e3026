import type { CloudItem, Description, Listing, Search, Tags } from '../../../model/inventory';
import type { Scope } from '../../../model/plan';
import { refKey, refLabel } from '../../../model/ref';
import { Reading, unlessRefused } from '../../reading';
import type { Api } from '../api';
import { defined } from '../listing';
import { unlessGone } from '../refusal';
import { awsRef, cloudItem, isLive, withTags, type Item, type ResourceType } from './item';
import { patiently } from './patience';
import { searchTags } from './tag-search';
import { RESOURCE_TYPES, typeOf } from './types';
import { HOSTED_ZONE } from './zones';

export interface Reach {
  api: Api;
  scope: Scope;
}

type Hits = ReadonlyMap<string, CloudItem>;

interface Look {
  api: Api;
  reading: Reading;
  /** Nothing if the tag search failed. */
  hits: Promise<Hits | undefined>;
  search: Search;
}

/** Up to this many, to ask for each one's tags is lighter than the account's whole summary. */
const FEW = 20;

async function listed({ api, reading, hits }: Look, type: ResourceType): Promise<Item[]> {
  const { kind, category } = type;
  if (type.isRare) {
    const items = await unlessRefused(type.list(api));
    if (items) return items;
    const found = await hits;
    if (found && ![...found.values()].some(({ ref }) => ref.kind === kind)) return [];
  }
  const list = patiently(api, () => type.list(api));
  return (await reading.read({ resource: awsRef(kind, '*'), category }, list)) ?? [];
}

/** Every resource of a type, with its tags. */
async function listType(look: Look, type: ResourceType): Promise<Item[]> {
  const { api, reading, search } = look;
  // A resource that moves between two pages while they are read is listed twice.
  const items = [...new Map((await listed(look, type)).map((item) => [item.ref.name, item])).values()];
  const summary = type.allTags && items.length > FEW ? await unlessRefused(type.allTags(api)) : undefined;
  const hits = await look.hits;
  // The tag search lags, so a plan does not rest on it.
  const known = ({ ref }: Item): Tags | undefined =>
    summary?.get(ref.name) ?? (search.cluster ? undefined : hits?.get(refKey(ref))?.tags);
  const tagged = items.map(async (item) => {
    if (!item.readTags) return item;
    const [tags, isSearched] = [known(item), type.category === 'bucket' && hits !== undefined];
    return tags
      ? { ...item, tags }
      : reading.read(
          { resource: item.ref, isSearched },
          patiently(api, () => withTags(item)),
        );
  });
  search.onListed?.(type.kind, items.length);
  return defined(await Promise.all(tagged));
}

/** The live ones, each with what it is part of. */
function linked(lists: readonly (readonly [ResourceType, Item[]])[], account: string): CloudItem[] {
  const isListedApart = ({ implied }: Item): boolean => !implied || (implied.account ?? account) !== account;
  const all = lists.flatMap(([type, items]) => items.filter(isListedApart).map((item) => ({ type, item })));
  const wholes = new Map(all.flatMap(({ item }) => (item.parts ?? []).map((part) => [refKey(part), item] as const)));
  const interfaces = new Map(
    all.flatMap(({ type, item }) => (type.category === 'interface' ? [[refKey(item.ref), item]] : [])),
  );
  return all.flatMap(({ type, item }) => {
    const whole = wholes.get(refKey(item.ref));
    // An interface lingers for a while after its NAT gateway or endpoint, and is no stranger for that.
    const isImplied = type.category === 'interface' && whole !== undefined;
    if (!isLive(item) || isImplied || (type.category === 'volume' && item.state === 'deleting')) return [];
    const through = (item.parts ?? []).flatMap((part) => interfaces.get(refKey(part))?.uses ?? []);
    const partOf = whole && isLive(whole) ? whole.ref : undefined;
    return { ...cloudItem(type, item), uses: [...(item.uses ?? []), ...through], partOf };
  });
}

/** What only the tag search shows: a type that Refloat does not list, or a resource that it could not. */
function onlySearched(hits: Hits | undefined, items: readonly CloudItem[], { unread }: Reading): CloudItem[] {
  const failed = new Set(unread.map(({ resource }) => refKey(resource)));
  const ids = new Set(items.map(({ ref }) => ref.name));
  return [...(hits?.values() ?? [])].flatMap((hit) => {
    if (!typeOf(hit.ref.kind)) return ids.has(hit.ref.name) ? [] : hit;
    return [hit.ref, { ...hit.ref, name: '*' }].some((ref) => failed.has(refKey(ref)))
      ? { ...hit, isUnread: true }
      : [];
  });
}

/** `assume` reaches the account of a private zone that is not in the cluster's own. */
export async function listAccount(
  home: Reach,
  search: Search,
  assume: (role: string) => Promise<Reach>,
): Promise<Listing> {
  const { api, scope } = home;
  const reading = new Reading();
  const searching = patiently(api, () => searchTags(api, search.cluster?.ownerTags ?? [{}]));
  const look = { api, reading, search, hits: reading.read({ resource: awsRef('TaggedResource', '*') }, searching) };

  async function zonesElsewhere(role: string): Promise<CloudItem[]> {
    const away = await reading.read(
      { resource: awsRef(HOSTED_ZONE.kind, '*') },
      patiently(api, () => assume(role)),
    );
    if (!away || away.scope.id === scope.id) return [];
    const zones = await listType({ ...look, api: away.api }, HOSTED_ZONE);
    return zones.map((zone) => ({ ...cloudItem(HOSTED_ZONE, zone), scope: away.scope }));
  }

  const types = RESOURCE_TYPES.filter(({ isGlobal }) => !isGlobal || !search.regionalOnly);
  const role = search.cluster?.hostedZoneRole;
  const [hits, lists, elsewhere] = await Promise.all([
    look.hits,
    Promise.all(types.map(async (type) => [type, await listType(look, type)] as const)),
    role ? zonesElsewhere(role) : [],
  ]);
  const items = [...linked(lists, scope.id), ...elsewhere];
  return { scope, ...reading.with([...items, ...onlySearched(hits, items, reading)]) };
}

export async function describeItems(
  items: readonly CloudItem[],
  reachOf: (item: CloudItem) => Reach,
): Promise<Description> {
  const reading = new Reading();
  const described = items.map(async (item): Promise<CloudItem[]> => {
    const { ref, category } = item;
    const describe = typeOf(ref.kind)?.describe;
    if (!describe) return [];
    const { api, scope } = reachOf(item);
    const call = patiently(api, () => unlessGone(describe(api, item, scope.id)));
    const details = await (category === 'zone'
      ? reading.read({ resource: { ...awsRef('RecordSet', '*'), namespace: ref.name } }, call)
      : reading.check(`The details of ${refLabel(ref)}`, call));
    const { related = [], ...facts } = details ?? {};
    return [{ ...item, ...facts }, ...related];
  });
  return reading.with((await Promise.all(described)).flat());
}
