import { textsAt, type Fields } from '../../model/field';
import type { ClusterIdentity, Inventory } from '../../model/inventory';
import { scopeKey, type Leftover, type Plan, type PlanResult } from '../../model/plan';
import { refKey } from '../../model/ref';
import type { TeardownChoices } from './fates';
import { planSweep, type Sweep } from './plan';

function unique<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/**
 * The wrong account or region lists nothing, just as a finished teardown does. An account is the cluster's if it holds
 * something of the cluster's or brought to it, if it did in an earlier run, or if someone vouches for it.
 */
function isProven({ scope, resources }: Inventory, memory: Fields, vouched: readonly string[]): boolean {
  return (
    resources.some(({ ownership }) => ownership === 'owned' || ownership === 'brought' || ownership === 'shared') ||
    textsAt(memory, 'accounts').includes(scopeKey(scope)) ||
    vouched.includes(scope.id)
  );
}

/** One sweep over several accounts. `doubt` says why it proves nothing, where none of them is known to be the cluster's. */
export function planSweeps(
  cluster: ClusterIdentity,
  inventories: readonly Inventory[],
  given: { choices: TeardownChoices; memory: Fields; vouched: readonly string[] },
): Sweep & { doubt?: string } {
  const sweeps = inventories.map((inventory) => planSweep(cluster, inventory, given.choices));
  const leftovers = (list: 'kept' | 'unknown' | 'leaked'): Leftover[] =>
    unique(
      sweeps.flatMap((sweep) => sweep[list]),
      ({ resource, reason }) => refKey(resource) + reason,
    );
  const remembered = (key: string, ...more: string[]): string[] => [
    ...new Set([
      ...[given.memory, ...sweeps.map(({ memory }) => memory)].flatMap((each) => textsAt(each, key)),
      ...more,
    ]),
  ];
  const proven = inventories.filter((inventory) => isProven(inventory, given.memory, given.vouched));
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
    blockers: [],
    memory: {
      addresses: remembered('addresses'),
      owned: remembered('owned'),
      accounts: remembered('accounts', ...proven.map(({ scope }) => scopeKey(scope))),
    },
    doubt:
      proven.length > 0 || inventories.length === 0
        ? undefined
        : `Nothing of ${cluster.infraId} was found in ${searched}, and nothing proves that it was ever there. Check the credentials, or vouch for the account with ${flag} ID.`,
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
