import type { Driver } from '../model/driver';
import { isReached, type Plan, type PlanResult, type Step } from '../model/plan';
import { isKubeObject } from '../model/object';
import type { NextStep } from '../model/report';
import { shellCommand } from '../model/shell';
import { keepFields } from '../packs';
import type { RemedyContext } from '../rules/remedies/context';
import type { Remedy, RemedyInput } from '../rules/remedies/remedy';
import { leftInAws } from './left-in-aws';
import type { Planned, PlanningContext } from './planner';
import { remedyNamed } from './remedies';
import { subjectFor, waitDrivers, withRemedyContext } from './remedy-context';
import type { FixRequest } from './request';

export function withCreationDiff(step: Step): Step {
  const { object } = step.args;
  if (step.operation !== 'create' || !isKubeObject(object)) return step;
  const lines = Object.entries(keepFields(object)).map(([key, value]) => `+ ${key}: ${JSON.stringify(value)}`);
  return { ...step, diff: lines.join('\n') };
}

/** A last resort that sent nothing has abandoned nothing. */
function leaksIfSent({ steps, leaked }: PlanResult): PlanResult['leaked'] {
  return steps.some((step) => isReached(step) || step.unverified) ? leaked : [];
}

function wayBack(plan: Plan, { runId = '', steps }: PlanResult): NextStep[] {
  const sent = new Set(steps.flatMap(({ id, state, unverified }) => (state === 'done' || unverified ? id : [])));
  return plan.steps.some(
    ({ id, operation, irreversible }) => sent.has(id) && !irreversible && /^(?:patch|delete)$/.test(operation),
  )
    ? [{ text: 'To put it back:', command: shellCommand('refloat', 'journal', 'undo', runId) }]
    : [];
}

export async function planRemedy(
  remedy: Remedy,
  context: RemedyContext,
  planning: PlanningContext,
  asked: Pick<RemedyInput, 'flags' | 'isUnasked'>,
): Promise<Planned> {
  const drivers: Driver[] = [];
  const subject = subjectFor(context.scope, context.target);
  const plan = await remedy.plan(context, {
    ...asked,
    ...planning.cloud?.(planning, context, drivers),
    outside: remedy.readsOutside && (await planning.live?.outside(remedy.readsOutside, planning.signal)),
    vouched: planning.options.awsAccounts ?? [],
    recall: async () => (planning.live ? planning.recall(subject) : context.past),
  });
  planning.signal.throwIfAborted();
  return { plan: { ...plan, subject, steps: plan.steps.map(withCreationDiff) }, drivers };
}

export function planFix(request: FixRequest, planning: PlanningContext): Promise<Planned> {
  const remedy = remedyNamed(request.remedy);
  return withRemedyContext(
    planning,
    request,
    (context) => remedy.needs?.(context) ?? [],
    async (context) => {
      const { plan, drivers } = await planRemedy(remedy, context, planning, { flags: request.flags ?? {} });
      return {
        plan,
        drivers: [...drivers, ...waitDrivers(planning)],
        conclude: (result) =>
          Promise.resolve({
            leaked: remedy.lastResort ? leaksIfSent(result) : leftInAws(result),
            nextSteps: [...result.nextSteps, ...wayBack(plan, result)],
          }),
      };
    },
  );
}
