import { listAt, textAt } from '../../model/field';
import type { Tags } from '../../model/inventory';
import { tagsIn } from './regional-kinds';
import type { Listing, Rpc } from './rpc';

const TAG_SEARCH: Listing = {
  product: 'tag',
  action: 'ListTagResources',
  items: ['TagResources'],
  paging: { PageSize: 1000 },
};

export interface Hit {
  /** `<service>:<type>`. */
  arn: string;
  id: string;
  tags: Tags;
}

/** The tag service knows every type, so it is the net for those that Refloat does not list. With no sets, it finds all. */
export async function searchTags(rpc: Rpc, sets: readonly Tags[] | undefined): Promise<Hit[]> {
  // It takes one to ten pairs, and refuses an empty set.
  const filters = sets?.map((tags) => JSON.stringify(tags)) ?? [undefined];
  const hits = await Promise.all(filters.map((Tags) => rpc.list(TAG_SEARCH, { Tags, Category: 'Custom' })));
  const found = new Map<string, Hit>();
  for (const hit of hits.flat()) {
    const name = textAt(hit, 'ResourceARN') ?? '';
    const [, service, type, id] = /^arn:acs:([^:]+):[^:]*:[^:]*:([^/:]+)[/:](.+)$/.exec(name) ?? [];
    const tags = { ...found.get(name)?.tags, ...tagsIn(listAt(hit, 'Tags')) };
    found.set(name, { arn: id ? `${service}:${type}` : 'Resource', id: id ?? name, tags });
  }
  return [...found.values()];
}
