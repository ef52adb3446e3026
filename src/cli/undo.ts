import type { Command } from 'commander';
import { delimiter } from 'node:path';
import { UserError } from '../model/error';
import type { Session } from '../model/session';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { withSession } from './source-flags';

async function undo(runId: string, flags: PlanFlags): Promise<void> {
  checkPlanFlags(flags);
  const { origin, target } = (await (await import('../plans/journal/history')).pastRun(runId)).result;
  if (origin?.type !== 'cluster')
    throw new UserError(`Run ${runId} changed no Kubernetes object, and only those can be put back.`);
  const isThere = ({ origin: here }: Session): boolean => here.type === 'cluster' && here.server === origin.server;
  const isAimed = flags.context ?? flags.kubeconfig ?? flags.from ?? flags.demo;
  await withSession(
    isAimed ? flags : { ...flags, context: origin.context, kubeconfig: origin.kubeconfig?.join(delimiter) },
    (session) =>
      runPlan(
        session,
        { type: 'undo', runId, target, ...(origin.guest && !isThere(session) && { inGuest: origin }) },
        flags,
      ),
  );
}

export function addUndo(journal: Command): void {
  addPlanFlags(journal.command('undo'))
    .description('plan putting back what a run removed from or changed in Kubernetes')
    .argument('<run>', 'an id from the list')
    .action((id: string, _own: unknown, command: Command) => undo(id, command.optsWithGlobals()));
}
