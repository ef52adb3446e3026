import { at } from '../../model/field';
import type { CloudItem, Description, Search } from '../../model/inventory';
import { refLabel } from '../../model/ref';
import { Reading } from '../reading';
import type { Bucket, Oss } from './oss';
import { describePolicy, ramItems } from './ram';
import { unlessGone, unlessUnserved } from './refusal';
import { describeGroup, regionalItems } from './regional';
import { alibabaRef, listItems, REGIONAL_KINDS } from './regional-kinds';
import type { Services } from './services';
import { searchTags, type Hit } from './tag-search';
import { describeZone, zoneItems } from './zones';

const BUCKET_ARN = 'oss:bucket';

/** By tag, and by name too: an interrupted `openshift-install destroy` leaves a bucket that it has already untagged. */
async function bucketItems(
  oss: Oss,
  reading: Reading,
  { cluster }: Search,
  hits: readonly Hit[] | undefined,
): Promise<CloudItem[]> {
  const tagged = new Map(hits?.flatMap(({ arn, id, tags }) => (arn === BUCKET_ARN ? [[id, tags]] : [])));
  const listed = await reading.read({ resource: alibabaRef('Bucket', '*'), category: 'bucket' }, oss.buckets());
  const buckets = new Map<string, Bucket>([
    ...(listed ? [] : [...tagged.keys()]).map((name) => [name, { name }] as const),
    ...(listed ?? []).map((bucket) => [bucket.name, bucket] as const),
  ]);
  const items = [...buckets.values()].map(async ({ name, createdAt }): Promise<CloudItem[]> => {
    const bucket = { ref: alibabaRef('Bucket', name), category: 'bucket', createdAt } as const;
    const searched = tagged.get(name);
    // The tag service lags, so a plan does not rest on it.
    const tags =
      (cluster ? undefined : searched) ??
      (await reading.read(
        { resource: bucket.ref, isSearched: hits !== undefined },
        oss.tags(name).then((own) => own ?? null),
      ));
    if (tags === undefined) return searched ? [{ ...bucket, tags: searched, isUnread: true }] : [];
    const removal = { description: `Delete OSS bucket ${name}`, operation: 'delete-bucket', args: {} };
    return tags ? [{ ...bucket, tags, removal }] : [];
  });
  return (await Promise.all(items)).flat();
}

export async function listAccount({ rpc, oss }: Services, search: Search): Promise<Description> {
  const reading = new Reading();
  const counted = async <Item>(kind: string, list: Promise<Item[]>): Promise<Item[]> => {
    const items = await list;
    search.onListed?.(kind, items.length);
    return items;
  };
  const searching = reading.read(
    { resource: alibabaRef('TaggedResource', '*') },
    searchTags(rpc, search.cluster?.ownerTags),
  );
  const [hits = [], lists, ...others] = await Promise.all([
    searching,
    Promise.all(
      REGIONAL_KINDS.map(async (type) => {
        const subject = { resource: alibabaRef(type.kind, '*'), category: type.category };
        const list = counted(type.kind, listItems(rpc, type));
        return { type, items: await reading.read(subject, type.isOptional ? unlessUnserved(list) : list) };
      }),
    ),
    counted(
      'Bucket',
      searching.then((found) => bucketItems(oss, reading, search, found)),
    ),
    search.regionalOnly ? [] : counted('RAM', ramItems(rpc, reading, search)),
    search.regionalOnly ? [] : counted('Zone', zoneItems(rpc, reading)),
  ]);
  // The tag service lags, so it speaks only for an item that is listed without its tags.
  const searched = new Map(hits.map(({ id, tags }) => [id, tags]));
  // A resource that moves between two pages while they are read is listed twice.
  const regional = [...new Map(lists.flatMap(({ items = [] }) => items).map((item) => [item.id, item])).values()].map(
    (item) => (at(item.fields, 'Tags') ? item : { ...item, tags: searched.get(item.id) ?? {} }),
  );
  const onlySearched = hits.flatMap(({ arn, id, tags }): CloudItem | [] => {
    const { type, items } = lists.find((list) => list.type.arn === arn) ?? {};
    if (items || arn === BUCKET_ARN) return [];
    return type
      ? { ref: alibabaRef(type.kind, id), category: type.category, tags, isUnread: true }
      : { ref: alibabaRef(arn, id), category: 'other', tags };
  });
  return reading.with([...regionalItems(regional), ...others.flat(), ...onlySearched]);
}

export async function describeItems({ rpc, oss }: Services, items: readonly CloudItem[]): Promise<Description> {
  const reading = new Reading();
  const described = items.map(async (item): Promise<CloudItem[] | undefined> => {
    const { ref, category } = item;
    switch (category) {
      case 'zone':
        return describeZone(rpc, reading, item);
      case 'security-group':
        return reading.read({ resource: alibabaRef('SecurityGroupRules', ref.name) }, describeGroup(rpc, item));
      case 'policy':
        return reading.read({ resource: alibabaRef('PolicyAttachment', ref.name) }, describePolicy(rpc, item));
      case 'bucket': {
        const isEmpty = await reading.check(`The contents of ${refLabel(ref)}`, unlessGone(oss.isEmpty(ref.name)));
        return isEmpty ? [{ ...item, state: 'empty' }] : [];
      }
      default:
        return [];
    }
  });
  return reading.with((await Promise.all(described)).flatMap((found) => found ?? []));
}
