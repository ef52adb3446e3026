// A cluster that no controller is left to delete: from its install directory, or from its infra ID.
import type { Driver } from '../model/driver';
import type { Fields } from '../model/field';
import { emptyPlan, type Plan, type PlanResult } from '../model/plan';
import type { TeardownRequest } from '../model/teardown';
import { driversOf, openCloud, subjectFor, type Access } from './accounts';
import type { CloudCluster } from './identity/identity';
import { takeInventories } from './inventories';
import { remembering } from './planner/memory';
import type { TeardownChoices } from './planner/stays';
import { checkKeep, closingLists, planSweeps, type SweepOrder } from './planner/sweeps';
import type { Inventory } from './policy/verdict';

export const TITLE = 'Tear Down Cluster';

export interface StandaloneTeardown {
  plan: Plan;
  drivers: Driver[];
  conclude(run: PlanResult, signal: AbortSignal): Promise<ReturnType<typeof closingLists>>;
}

export function choicesOf({ keep = [], optIns = [] }: TeardownRequest): TeardownChoices {
  return { keep, optIns };
}

export function standalonePlan(cluster: CloudCluster, inventories: readonly Inventory[], order: SweepOrder): Plan {
  checkKeep(order.choices.keep, inventories);
  const { cloud, identity, warnings } = cluster;
  const { creator, infraId = '', name = infraId, broughtKnown } = identity;
  const { doubt, ...sweep } = planSweeps(inventories, order);
  const unconfigured = 'No install config was read, so what the user brought is known only by its tags.';
  const resources = inventories.flatMap((inventory) => inventory.resources);
  const mayRun =
    !creator && resources.some(({ category, ownership }) => category === 'instance' && ownership === 'owned');
  return {
    ...emptyPlan(TITLE, { apiVersion: cloud, kind: 'Cluster', name: creator ? name : infraId }),
    ...sweep,
    subject: subjectFor(cloud, infraId),
    notes: [...(creator ? [`The cluster's infra ID is ${infraId}.`] : []), ...(broughtKnown ? [] : [unconfigured])],
    warnings: [
      ...(mayRun ? [`${infraId} has instances, so it may be a cluster that still runs. This plan ends it.`] : []),
      ...warnings,
      ...sweep.warnings,
    ],
    blockers: [
      ...(doubt ? [doubt] : []),
      ...inventories.flatMap(({ rival }) => (rival ? `Two clusters may be called ${infraId}: ${rival}.` : [])),
    ],
  };
}

export async function planStandalone(
  cluster: CloudCluster,
  given: Omit<SweepOrder, 'infraId'>,
  access: Access,
): Promise<StandaloneTeardown> {
  const { cloud, identity } = cluster;
  const order = { ...given, infraId: identity.infraId };
  const { accounts, unread } = await openCloud(cloud, { ...access, region: identity.region });
  const look = (memory: Fields, signal: AbortSignal): Promise<Inventory[]> =>
    takeInventories(accounts, remembering(identity, memory), signal);
  const plan = standalonePlan(cluster, await look(order.memory, access.signal), order);
  return {
    plan: { ...plan, leaked: [...plan.leaked, ...unread] },
    drivers: driversOf(accounts),
    async conclude(run, signal) {
      const fresh = planSweeps(await look(plan.memory ?? {}, signal), order);
      return closingLists({ ...fresh, leaked: [...fresh.leaked, ...unread] }, run);
    },
  };
}
