import type { Driver } from '../../model/driver';
import { UserError } from '../../model/error';
import { textsAt, type Fields } from '../../model/field';
import type { Inventory } from '../../model/inventory';
import type { Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import { isCalled, type TeardownChoices } from '../planner/fates';
import { identityFrom, rivalIn, rivalOf, withoutProof } from '../planner/managed-cloud';
import { checkKeep, remembering, type Sweep } from '../planner/plan';
import { planSweeps } from '../planner/sweep';
import type { PlanningContext } from '../../plans/planner';
import { driversOf, openCloud, takeInventories, unreadAccount, type Accounts } from './accounts';

export interface ManagedSweep {
  sweep: Sweep;
  drivers: Driver[];
  /** What the user asked to keep of the cluster's own. */
  spared: Ref[];
  again(signal: AbortSignal): Promise<Sweep>;
}

/** The sweep of AWS after a HostedCluster or a Cluster. An account out of reach does not stop the deletion. */
export async function planManagedSweep(
  given: { target: Ref; snapshot: Snapshot; facts: Fields; memory: Fields; choices: TeardownChoices },
  { options, signal }: PlanningContext,
): Promise<ManagedSweep> {
  const { target, snapshot, facts, choices } = given;
  const identity = identityFrom(target, facts);
  const named = textsAt(facts, 'accounts');
  const request = {
    region: identity.region,
    profiles: options.awsProfiles,
    signal,
    firstPause: options.pace?.firstPause,
  };
  const { accounts, unread } = await openCloud('aws', request).catch((error: unknown): Accounts => {
    if (!(error instanceof UserError)) throw error;
    return { accounts: [], unread: [unreadAccount('aws', named[0] ?? '*', `Not swept. ${error.message}`)] };
  });
  const missed = named
    .filter((id) => accounts.length > 0 && !accounts.some(({ scope }) => scope.id === id))
    .map((id) => unreadAccount('aws', id, "Not swept. It holds the cluster's roles: add an --aws-profile for it."));
  const vouched = [...named, ...(options.awsAccounts ?? [])];

  async function look(memory: Fields, until: AbortSignal): Promise<{ sweep: Sweep; inventories: Inventory[] }> {
    const known = remembering(identity, memory);
    const listed = await takeInventories(accounts, known, until);
    // A hosted cluster has resources in the management cluster's VPC too.
    const rival = rivalOf(snapshot, target, known) ?? (known.creator === 'cluster-api' && rivalIn(listed, known));
    const inventories = rival ? listed.map((inventory) => withoutProof(inventory, rival)) : listed;
    const { doubt, ...sweep } = planSweeps(known, inventories, { choices, memory, vouched });
    const doubts = doubt && !rival && missed.length === 0 ? [unreadAccount('aws', '*', doubt)] : [];
    return { sweep: { ...sweep, leaked: [...sweep.leaked, ...unread, ...missed, ...doubts] }, inventories };
  }

  const { sweep, inventories } = await look(given.memory, signal);
  checkKeep(choices.keep, inventories);
  const spared = inventories
    .flatMap(({ resources }) => resources)
    .filter((resource) => resource.ownership === 'owned' && choices.keep.some((id) => isCalled(resource, id)))
    .map(({ ref }) => ref);
  return {
    sweep,
    drivers: driversOf(accounts),
    spared,
    again: async (until) => (await look(sweep.memory ?? {}, until)).sweep,
  };
}
