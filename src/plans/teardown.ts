import { UserError } from '../model/error';
import type { TeardownRequest } from '../model/teardown';
import { cloudMeant, subjectFor, type Access } from '../teardown/accounts';
import { demoPlan } from '../teardown/demo';
import { readInstallDir } from '../teardown/identity/install-dir';
import { namedCluster } from '../teardown/identity/named';
import { choicesOf, planStandalone } from '../teardown/standalone';
import type { Planner } from './planner';

export const planTeardown: Planner<TeardownRequest> = async (request, context) => {
  const { options, signal } = context;
  const access: Access = {
    profiles: options.awsProfiles,
    areProfilesDefault: options.areProfilesDefault,
    signal,
    firstPause: options.pace?.firstPause,
  };
  if ('target' in request) return (await import('./teardown-managed')).planManaged(request, context, access);
  if (request.noSweep)
    throw new UserError('--no-sweep is for a HostedCluster or a Cluster. Here, the sweep is the whole teardown.');
  const choices = choicesOf(request);
  if ('demo' in request) {
    const refusal = 'This is the demo, so the plan can be read and not applied.';
    return { plan: await demoPlan(choices), drivers: [], refusal };
  }
  const cluster =
    'installDir' in request
      ? await readInstallDir(request.installDir)
      : namedCluster(await cloudMeant({ ...request, ...access }), request);
  const { memory } = await context.recall(subjectFor(cluster.cloud, cluster.identity.infraId));
  const vouched = (cluster.cloud === 'aws' ? options.awsAccounts : request.alibabaAccounts) ?? [];
  return planStandalone(cluster, { choices, memory, vouched }, access);
};
