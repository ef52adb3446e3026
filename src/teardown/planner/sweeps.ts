import { UserError } from '../../model/error';
import type { Fields } from '../../model/field';
import { scopeKey, type Leftover, type Plan, type PlanResult } from '../../model/plan';
import { refKey } from '../../model/ref';
import type { Inventory } from '../policy/verdict';
import { isProven, memoryAfter } from './memory';
import { isCalled, type TeardownChoices } from './stays';
import { planSweep, type Sweep } from './sweep';

export interface SweepOrder {
  infraId?: string;
  choices: TeardownChoices;
  memory: Fields;
  /** The accounts in which "nothing found" may be believed. */
  vouched: readonly string[];
}

export interface Sweeps extends Sweep {
  memory: Fields;
  /** Why the sweep proves nothing, where no account is known to be the cluster's. */
  doubt?: string;
}

function unique<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** A mistyped id must not read as "nothing to keep". */
export function checkKeep(keep: readonly string[], inventories: readonly Inventory[]): void {
  const resources = inventories.flatMap((inventory) => inventory.resources);
  const unmatched = keep.filter((id) => !resources.some((resource) => isCalled(resource, id)));
  if (unmatched.length > 0)
    throw new UserError(
      `--keep ${unmatched.join(', ')} matches no resource of this cluster. Preview the plan without it, and copy the id from there.`,
    );
}

/** One sweep over several accounts. */
export function planSweeps(inventories: readonly Inventory[], order: SweepOrder): Sweeps {
  const { infraId, choices, memory, vouched } = order;
  const sweeps = inventories.map((inventory) => planSweep(inventory, choices));
  const leftovers = (list: 'kept' | 'unknown' | 'leaked'): Leftover[] =>
    unique(
      sweeps.flatMap((sweep) => sweep[list]),
      ({ resource, reason }) => refKey(resource) + reason,
    );
  const isPlaced = inventories.some((inventory) => inventory.rival || isProven(inventory, memory, vouched));
  const searched = inventories.map(({ scope }) => `account ${scope.id} in ${scope.region}`).join(' or ');
  const flag = `--${inventories[0]?.scope.type}-account`;
  const isUnread = inventories.some(({ unread }) => unread.length > 0);

  return {
    scopes: unique(
      sweeps.flatMap(({ scopes }) => scopes),
      scopeKey,
    ),
    steps: unique(
      sweeps.flatMap(({ steps }) => steps),
      ({ id }) => id,
    ),
    kept: leftovers('kept'),
    unknown: leftovers('unknown'),
    leaked: leftovers('leaked'),
    warnings: [
      ...new Set(sweeps.flatMap(({ warnings }) => warnings)),
      ...(isUnread ? ['Some lists could not be read, so this plan may be incomplete. They are under Leaked.'] : []),
    ],
    memory: memoryAfter(memory, inventories, vouched),
    doubt:
      isPlaced || inventories.length === 0
        ? undefined
        : `Nothing of ${infraId} was found in ${searched}, and nothing proves that it was ever there. Check the credentials, or vouch for the account with ${flag} ID.`,
  };
}

/** The lists after a run, from a fresh sweep: whatever it would still remove has leaked. */
export function closingLists(fresh: Sweep, run: PlanResult): Pick<Plan, 'kept' | 'unknown' | 'leaked' | 'warnings'> {
  const left = fresh.steps.map(({ id, resource, label, reason }) => {
    const tried = run.steps.find((step) => step.id === id);
    const why = tried
      ? (tried.detail ?? 'It is still listed.')
      : 'It was not in the confirmed plan. Run the teardown again.';
    return { resource, label, reason: `${reason} ${why}` };
  });
  const leaked = [...left, ...fresh.leaked];
  const listed = new Set([...leaked, ...fresh.kept, ...fresh.unknown].map(({ resource }) => refKey(resource)));
  // Once the cluster is gone, nothing leads an inventory to the network that it merely used.
  const outOfSight = (list: readonly Leftover[]): Leftover[] =>
    list.filter(({ resource }) => !listed.has(refKey(resource)));
  return {
    kept: [...fresh.kept, ...outOfSight(run.kept)],
    unknown: [...fresh.unknown, ...outOfSight(run.unknown)],
    leaked,
    warnings: fresh.warnings,
  };
}
