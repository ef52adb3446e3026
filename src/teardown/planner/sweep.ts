import { scopeKey, type Leftover, type Plan } from '../../model/plan';
import { refKey } from '../../model/ref';
import type { CloudResource, Inventory } from '../policy/verdict';
import { decideStays, describe, type Stay, type TeardownChoices } from './stays';
import { stepsFor } from './steps';

/** The cloud's part of a plan. */
export type Sweep = Pick<Plan, 'scopes' | 'steps' | 'kept' | 'unknown' | 'leaked' | 'warnings'>;

/** By the `refKey` of each, what it blocks. */
export function strangersInTheWay(
  resources: readonly CloudResource[],
  stays: ReadonlyMap<string, Stay>,
): Map<string, string> {
  const blocked = resources.filter(({ ref, ownership }) => ownership === 'owned' && stays.has(refKey(ref)));
  const notes = new Map<string, string>();
  for (const resource of resources) {
    const isForeign = resource.ownership === 'stranger' || resource.ownership === 'unknown';
    if (!isForeign || (resource.partOf && !resource.guard) || !stays.has(refKey(resource.ref))) continue;
    const held = blocked.filter(({ ref }) => resource.dependsOn.some((needed) => refKey(needed) === refKey(ref)));
    if (held.length > 0) notes.set(refKey(resource.ref), `blocks the deletion of ${held.map(describe).join(', ')}.`);
  }
  return notes;
}

/** Sorts an inventory into Delete, Keep and Unknown, and orders the deletions. */
export function planSweep(inventory: Inventory, choices: TeardownChoices): Sweep {
  const resources = inventory.resources.toSorted((a, b) => refKey(a.ref).localeCompare(refKey(b.ref), 'en'));
  const stays = decideStays(resources, choices);
  for (const { ref, ownership, proof } of inventory.unread.length > 0 ? resources : [])
    if (ownership === 'shared')
      stays.set(refKey(ref), { list: 'kept', reason: `${proof} The tag stays until every list has been read.` });

  const going = resources.filter(({ ref }) => !stays.has(refKey(ref)));
  const blocking = strangersInTheWay(resources, stays);
  const list = (name: Stay['list']): Leftover[] =>
    resources.flatMap(({ ref, label }) => {
      const [stay, note] = [stays.get(refKey(ref)), blocking.get(refKey(ref))];
      return stay?.list === name
        ? [{ resource: ref, label, reason: note ? `${stay.reason} It ${note}` : stay.reason }]
        : [];
    });
  const untagged = going.filter(({ ownership }) => ownership === 'shared');
  const scopes = [inventory.scope, ...resources.flatMap(({ scope }) => scope ?? [])];

  return {
    scopes: [...new Map(scopes.map((scope) => [scopeKey(scope), scope])).values()],
    steps: stepsFor(inventory.scope, going),
    kept: [
      ...list('kept'),
      ...untagged.map(({ ref, label, proof }) => ({ resource: ref, label, reason: `${proof} Only the tag goes.` })),
    ],
    unknown: [...list('unknown'), ...inventory.untold],
    // What a failed list holds may be the cluster's, so the run cannot end clean.
    leaked: [...list('leaked'), ...inventory.unread],
    warnings: [
      ...inventory.warnings,
      ...resources.flatMap((resource) => {
        const note = blocking.get(refKey(resource.ref));
        return note ? [`${describe(resource)} is not proven the cluster's, and ${note}`] : [];
      }),
    ],
  };
}
