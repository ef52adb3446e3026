import type { Tags } from '../../../model/inventory';
import { batchesOf } from '../listing';
import { unlessGone } from '../refusal';
import type { Item } from './item';

/** One resource that is deleted meanwhile fails its whole batch, which is then read singly. */
export async function tagInBatches(
  items: readonly Item[],
  size: number,
  read: (ids: string[]) => Promise<[id: string | undefined, tags: Tags][]>,
): Promise<Item[]> {
  const tagged: Item[] = [];
  for (const batch of batchesOf(items, size)) {
    const entries = await unlessGone(read(batch.map(({ ref }) => ref.name)));
    const tags = new Map(entries);
    if (entries) tagged.push(...batch.map((item) => ({ ...item, tags: tags.get(item.ref.name) ?? {} })));
    else if (batch.length > 1) tagged.push(...(await tagInBatches(batch, 1, read)));
  }
  return tagged;
}
