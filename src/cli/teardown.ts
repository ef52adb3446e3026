import { Option, type Command } from 'commander';
import { UserError } from '../model/error';
import { flagAt } from '../model/field';
import { ALL_OPT_INS, OPT_INS, type ClusterName, type OptIn, type TeardownRequest } from '../model/teardown';
import { cloudOption } from './cloud-flags';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { repeatable, withSession } from './source-flags';

interface TeardownFlags extends PlanFlags, ClusterName {
  installDir?: string;
  keep?: string[];
  sweep: boolean;
  alibabaAccount?: string[];
}

const optionFor = (optIn: OptIn): Option => new Option(OPT_INS[optIn].flag, OPT_INS[optIn].allows);

function checkSubject(targetText: string | undefined, flags: TeardownFlags): void {
  const { installDir, infraId, demo, from } = flags;
  const namesItself = installDir !== undefined ? '--install-dir' : infraId !== undefined && '--infra-id';
  if (namesItself && (targetText !== undefined || demo || from))
    throw new UserError(`${namesItself} names the cluster by itself. Leave out the target, --from and --demo.`);
  if (infraId === undefined && (flags.cloud ?? flags.region ?? flags.name ?? flags.baseDomain))
    throw new UserError('--cloud, --region, --name and --base-domain go only with --infra-id.');
}

async function teardown(targetText: string | undefined, flags: TeardownFlags): Promise<void> {
  const { installDir, infraId, name, baseDomain, cloud, region, demo } = flags;
  checkPlanFlags(flags);
  checkSubject(targetText, flags);
  const request = {
    type: 'teardown',
    keep: flags.keep,
    optIns: ALL_OPT_INS.filter((optIn) => flagAt(flags, optionFor(optIn).attributeName())),
    noSweep: !flags.sweep,
    alibabaAccounts: flags.alibabaAccount,
  } satisfies Partial<TeardownRequest>;

  if (targetText !== undefined)
    await withSession(flags, async (session) => {
      const { resolvePlanTarget } = await import('../plans');
      await runPlan(session, { ...request, ...(await resolvePlanTarget(session, targetText, flags.namespace)) }, flags);
    });
  else if (installDir !== undefined) await runPlan(undefined, { ...request, installDir }, flags);
  else if (infraId !== undefined)
    await runPlan(undefined, { ...request, infraId, name, baseDomain, cloud, region }, flags);
  else if (demo) await runPlan(undefined, { ...request, demo }, flags);
  else
    throw new UserError(
      'Say what to tear down: a target such as hostedcluster/demo, --install-dir DIR or --infra-id ID.',
    );
}

export function addTeardown(program: Command): void {
  const command = program
    .command('teardown')
    .description("delete what is the cluster's, keep what the user brought, and list what is left")
    .argument('[target]', 'a HostedCluster or a Cluster API Cluster, as kind/name')
    .option('--install-dir <dir>', "openshift-install's directory, with its metadata.json")
    .addOption(
      new Option('--infra-id <id>', 'a cluster that has left only its cloud resources').conflicts('installDir'),
    )
    .addOption(cloudOption())
    .option('--region <region>', "with --infra-id (default: the AWS SDK's, or ALIBABA_CLOUD_REGION_ID)")
    .option('--name <name>', "with --infra-id: the cluster's name, if the infra ID does not begin with it")
    .option('--base-domain <domain>', 'with --infra-id: seek DNS records only under this domain')
    .option('--keep <id>', 'spare a cloud resource, and what it depends on; repeatable', repeatable)
    .option('--no-sweep', 'delete the target though its cloud account is not swept')
    .option('--alibaba-account <id>', 'vouch for an account, so that "not found" there counts as gone', repeatable);
  for (const optIn of ALL_OPT_INS) command.addOption(optionFor(optIn));
  addPlanFlags(command).action((target: string | undefined) => teardown(target, command.optsWithGlobals()));
}
