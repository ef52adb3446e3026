import type { Driver } from '../../model/driver';
import { UserError } from '../../model/error';
import { textsAt, type Fields } from '../../model/field';
import { deletingSince, type KubeObject } from '../../model/object';
import type { Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import { driversOf, openCloud, unreadAccount, type Access, type Accounts } from '../accounts';
import { takeInventories } from '../inventories';
import { remembering } from '../planner/memory';
import type { Sweep } from '../planner/sweep';
import { checkKeep, planSweeps, type SweepOrder, type Sweeps } from '../planner/sweeps';
import { withoutProof } from '../policy';
import type { Inventory } from '../policy/verdict';
import { identityFrom } from './cloud-facts';
import { beyondKeeping } from './controllers';
import { namedByOthers, rivalOf } from './neighbours';

export interface ManagedSubject {
  target: Ref;
  snapshot: Snapshot;
  /** Absent once it is gone. */
  cluster?: KubeObject;
  going: readonly KubeObject[];
  facts: Fields;
}

export interface ManagedSweep {
  sweep: Sweep & { memory: Fields; blockers: string[] };
  drivers: Driver[];
  again(signal: AbortSignal): Promise<Sweep>;
}

const ACCEPT = 'Mend that, or add --no-sweep to delete the cluster and leave its account unswept.';

/** The writes that IAM is sure to refuse. */
async function refusedWrites({ steps }: Sweep, drivers: readonly Driver[], signal: AbortSignal): Promise<string[]> {
  const answers = await Promise.all(drivers.map(async (driver) => driver.rights?.(steps, signal)));
  return answers.flatMap((answer) => answer?.refusal ?? []);
}

/** The sweep of AWS after a HostedCluster or a Cluster. While the deletion has not begun, what would mar it blocks it. */
export async function planManagedSweep(
  { target, snapshot, cluster, going, facts }: ManagedSubject,
  given: Omit<SweepOrder, 'infraId'>,
  access: Access,
): Promise<ManagedSweep> {
  const identity = { ...identityFrom(target, facts), namedByOthers: namedByOthers(snapshot, target, going) };
  const { infraId, region } = identity;
  const named = textsAt(facts, 'accounts');
  const order = { ...given, infraId, vouched: [...named, ...given.vouched] };
  const { accounts, unread } = await openCloud('aws', { ...access, region }).catch((error: unknown): Accounts => {
    if (!(error instanceof UserError)) throw error;
    return { accounts: [], unread: [unreadAccount('aws', named[0] ?? '*', error.message)] };
  });
  const missed = named
    .filter((id) => accounts.length > 0 && !accounts.some(({ scope }) => scope.id === id))
    .map((id) => unreadAccount('aws', id, `Account ${id} holds the cluster's roles, and no --aws-profile reaches it.`));
  const rival = rivalOf(snapshot, target, infraId);

  async function look(memory: Fields, signal: AbortSignal): Promise<[Sweeps, Inventory[], obstacles: string[]]> {
    const listed = await takeInventories(accounts, remembering(identity, memory), signal);
    const inventories = listed.map((each) => (rival && !each.rival ? withoutProof(each, rival) : each));
    const { doubt, ...sweep } = planSweeps(inventories, { ...order, memory });
    const unswept = [...unread, ...missed, ...(doubt && missed.length === 0 ? [unreadAccount('aws', '*', doubt)] : [])];
    const failedLists = inventories.flatMap((each) => each.unread).filter(({ resource }) => resource.name === '*');
    const obstacles = [
      ...unswept.map(({ reason }) => reason),
      ...failedLists.slice(0, 1).map(({ resource, reason }) => `Its ${resource.kind} list: ${reason}`),
      ...inventories.flatMap((each) => (each.rival ? `Its tag proves nothing, because ${each.rival}.` : [])),
    ];
    const leaked = [...sweep.leaked, ...unswept.map((each) => ({ ...each, reason: `Not swept. ${each.reason}` }))];
    return [{ ...sweep, leaked }, inventories, obstacles];
  }

  const [sweep, inventories, obstacles] = await look(order.memory, access.signal);
  const drivers = driversOf(accounts);
  const isUnseen = obstacles.length > 0 && order.choices.keep.length > 0;
  if (!isUnseen || !cluster) checkKeep(order.choices.keep, inventories);
  const resources = inventories.flatMap((inventory) => inventory.resources);
  const keeping = cluster ? beyondKeeping(cluster, going, resources, order.choices) : { blockers: [], warnings: [] };
  const unsweepable =
    cluster && !deletingSince(cluster) ? [...obstacles, ...(await refusedWrites(sweep, drivers, access.signal))] : [];
  const blockers = [
    ...[...new Set(unsweepable)].map((obstacle) => `The account cannot be swept. ${obstacle} ${ACCEPT}`),
    ...(isUnseen && cluster ? ['--keep cannot be honoured while the account cannot be read in full.'] : []),
    ...keeping.blockers,
  ];
  return {
    sweep: { ...sweep, blockers, warnings: [...keeping.warnings, ...sweep.warnings] },
    drivers,
    again: async (signal) => (await look(sweep.memory, signal))[0],
  };
}
