import { UserError } from '../model/error';
import { needOf } from '../rules/remedies/context';
import { withCreationDiff } from './fix';
import { pastRun } from './journal/history';
import type { Planned, PlanningContext } from './planner';
import { withRemedyContext } from './remedy-context';
import type { UndoRequest } from './request';
import { planUndoing, sentWrites } from './undo-steps';

export async function planUndo(request: UndoRequest, planning: PlanningContext): Promise<Planned> {
  const run = await pastRun(request.runId, planning.options.stateDir);
  const { origin } = run.result;
  if (origin?.type !== 'cluster')
    throw new UserError(`Run ${run.id} changed no Kubernetes object, and only those can be put back.`);
  const here = planning.session?.origin;
  if (here?.type !== 'cluster' || here.server !== origin.server)
    throw new UserError(
      `Run ${run.id} was on ${origin.server}, in context ${origin.context}. It can be undone only there.`,
    );
  const needs = sentWrites(run).flatMap(({ step }) => (step.scope.type === 'kubernetes' ? needOf(step.resource) : []));
  const plan = await withRemedyContext(
    planning,
    request,
    () => needs,
    (context) => planUndoing(context, run),
  );
  // The run's own lock, so that it cannot be undone while it is still going.
  return { plan: { ...plan, subject: run.subject, steps: plan.steps.map(withCreationDiff) }, drivers: [] };
}
