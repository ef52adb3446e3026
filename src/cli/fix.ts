import { Argument, type Command } from 'commander';
import { UserError } from '../model/error';
import type { RemedyId } from '../model/report';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { withSession } from './source-flags';

interface FixFlags extends PlanFlags {
  finalizer?: string;
  abandon?: boolean;
  rerun?: boolean;
}

const REMEDIES: Readonly<Record<RemedyId, string>> = {
  'force-endpoint-cleanup': 'delete what holds a deleting AWSEndpointService, then release its finalizers',
  'run-posthook': 'request the post-hooks that a failed ClusterCurator missed, once, and follow them',
  'apply-proxy': "give a controller the cluster's proxy and trusted CA",
  unpause: 'lift a forgotten pause',
  'release-finalizer': 'the last resort: release one finalizer, and abandon its duty',
};

function checkRemedyFlags(remedy: RemedyId, { finalizer, abandon, rerun }: FixFlags): void {
  if (remedy === 'release-finalizer' && (!finalizer || !abandon))
    throw new UserError(
      'release-finalizer needs --finalizer NAME, and --abandon to accept that what it would clean up leaks.',
    );
  if (remedy !== 'release-finalizer' && (finalizer || abandon))
    throw new UserError('--finalizer and --abandon go only with release-finalizer.');
  if (remedy !== 'run-posthook' && rerun) throw new UserError('--rerun goes only with run-posthook.');
}

async function fix(remedy: RemedyId, text: string, flags: FixFlags): Promise<void> {
  checkRemedyFlags(remedy, flags);
  checkPlanFlags(flags);
  const { resolvePlanTarget } = await import('../plans');
  await withSession(flags, async (session) => {
    const target = await resolvePlanTarget(session, text, flags.namespace);
    await runPlan(session, { type: 'fix', remedy, ...target, finalizer: flags.finalizer, rerun: flags.rerun }, flags);
  });
}

export function addFix(program: Command): void {
  const help = Object.entries(REMEDIES).map(([id, meaning]) => `  ${id.padEnd(24)}${meaning}`);
  addPlanFlags(program.command('fix'))
    .description('plan one remedy, and with --apply carry it out')
    .addArgument(new Argument('<remedy>').choices(Object.keys(REMEDIES)))
    .argument('<target>', 'kind/name of the cluster, or of the object that the remedy acts on')
    .option('--finalizer <name>', 'release-finalizer: the one to release')
    .option('--abandon', 'release-finalizer: accept that its duty is not done')
    .option('--rerun', 'run-posthook: accept that hooks which may have run are run again')
    .addHelpText('after', `\nRemedies:\n${help.join('\n')}`)
    .action((remedy: RemedyId, target: string, _own: unknown, command: Command) =>
      fix(remedy, target, command.optsWithGlobals()),
    );
}
