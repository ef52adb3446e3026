import { emptyPlan, type Plan } from '../../model/plan';
import type { TeardownChoices } from '../planner/fates';
import type { CloudCluster } from '../planner/identity';
import { checkKeep, remembering, type Sweep } from '../planner/plan';
import { closingLists, planSweeps } from '../planner/sweep';
import type { Planned, PlanningContext } from '../../plans/planner';
import { driversOf, openCloud, subjectFor, takeInventories } from './accounts';
import { readInstallDir } from './install-dir';
import type { TeardownRequest } from './request';

export const TITLE = 'Tear Down Cluster';

export function choicesOf({ keep = [], optIns = [] }: TeardownRequest): TeardownChoices {
  return { keep, optIns };
}

export function installedPlan({ cloud, identity, warnings }: CloudCluster, found: Sweep & { doubt?: string }): Plan {
  const { doubt, ...sweep } = found;
  const { name = '', infraId, broughtKnown } = identity;
  const unconfigured = 'No install config was found, so what the user brought is known only by its lack of a tag.';
  return {
    ...emptyPlan(TITLE, { apiVersion: cloud, kind: 'Cluster', name }),
    ...sweep,
    subject: subjectFor(cloud, infraId),
    notes: [`The cluster's infra ID is ${infraId}.`, ...(broughtKnown ? [] : [unconfigured])],
    warnings: [...warnings, ...sweep.warnings],
    blockers: doubt ? [doubt] : [],
  };
}

export async function planInstalled(dir: string, request: TeardownRequest, context: PlanningContext): Promise<Planned> {
  const { options } = context;
  const cluster = await readInstallDir(dir);
  const { cloud, identity } = cluster;
  const { memory } = await context.recall(subjectFor(cloud, identity.infraId));
  const { accounts, unread } = await openCloud(cloud, {
    region: identity.region,
    profiles: options.awsProfiles,
    signal: context.signal,
    firstPause: options.pace?.firstPause,
  });
  const choices = choicesOf(request);
  const vouched = (cloud === 'aws' ? options.awsAccounts : request.alibabaAccounts) ?? [];

  const known = remembering(identity, memory);
  const inventories = await takeInventories(accounts, known, context.signal);
  checkKeep(choices.keep, inventories);
  const sweep = planSweeps(known, inventories, { choices, memory, vouched });
  return {
    plan: installedPlan(cluster, { ...sweep, leaked: [...sweep.leaked, ...unread] }),
    drivers: driversOf(accounts),
    async conclude(run, signal) {
      const now = remembering(identity, sweep.memory ?? {});
      const fresh = planSweeps(now, await takeInventories(accounts, now, signal), { choices, memory, vouched });
      return closingLists({ ...fresh, leaked: [...fresh.leaked, ...unread] }, run);
    },
  };
}
