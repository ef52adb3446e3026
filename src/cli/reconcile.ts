import type { Command } from 'commander';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { withSession } from './source-flags';

async function reconcile(text: string, flags: PlanFlags): Promise<void> {
  checkPlanFlags(flags);
  const { resolvePlanTarget } = await import('../plans');
  await withSession(flags, async (session) => {
    await runPlan(session, { type: 'reconcile', ...(await resolvePlanTarget(session, text, flags.namespace)) }, flags);
  });
}

export function addReconcile(program: Command): void {
  addPlanFlags(program.command('reconcile'))
    .description(
      "plan the least forceful remedy for each of a cluster's findings; with --apply, watch until it is healthy",
    )
    .argument('<target>', 'kind/name of the cluster')
    .action((target: string, _own: unknown, command: Command) => reconcile(target, command.optsWithGlobals()));
}
