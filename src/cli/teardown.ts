import type { Command } from 'commander';
import type { TeardownRequest } from '../teardown/commands/request';
import { UserError } from '../model/error';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { repeatable, withSession } from './source-flags';

interface TeardownFlags extends PlanFlags {
  installDir?: string;
  keep?: string[];
  deleteRetainedVolumes?: boolean;
  liftDeletionProtection?: boolean;
  alibabaAccount?: string[];
}

async function teardown(targetText: string | undefined, flags: TeardownFlags): Promise<void> {
  const { installDir, demo, from } = flags;
  checkPlanFlags(flags);
  if (installDir !== undefined && (targetText !== undefined || demo || from))
    throw new UserError('--install-dir names the cluster by itself. Leave out the target, --from and --demo.');
  const request = {
    type: 'teardown',
    keep: flags.keep,
    optIns: [
      ...(flags.deleteRetainedVolumes ? ['retained-volume' as const] : []),
      ...(flags.liftDeletionProtection ? ['deletion-protection' as const] : []),
    ],
    alibabaAccounts: flags.alibabaAccount,
  } satisfies Partial<TeardownRequest>;

  if (targetText !== undefined)
    await withSession(flags, async (session) => {
      const { resolvePlanTarget } = await import('../plans');
      await runPlan(session, { ...request, ...(await resolvePlanTarget(session, targetText, flags.namespace)) }, flags);
    });
  else if (installDir !== undefined) await runPlan(undefined, { ...request, installDir }, flags);
  else if (demo) await runPlan(undefined, { ...request, demo }, flags);
  else throw new UserError('Say what to tear down: a target such as hostedcluster/demo, or --install-dir DIR.');
}

export function addTeardown(program: Command): void {
  addPlanFlags(
    program
      .command('teardown')
      .description("delete what is the cluster's, keep what the user brought, and list what is left")
      .argument('[target]', 'a HostedCluster or a Cluster API Cluster, as kind/name')
      .option('--install-dir <dir>', "openshift-install's directory, with its metadata.json")
      .option('--keep <id>', 'spare a cloud resource, and what it depends on; repeatable', repeatable)
      .option('--delete-retained-volumes', 'delete the volumes that may hold data meant to outlive the cluster')
      .option('--lift-deletion-protection', "switch off deletion protection on the cluster's own resources")
      .option('--alibaba-account <id>', 'vouch for an account, so that "not found" there counts as gone', repeatable),
  ).action((target: string | undefined, _own: unknown, command: Command) =>
    teardown(target, command.optsWithGlobals()),
  );
}
