import type { Plan, PlanResult } from '../model/plan';
import { refKey } from '../model/ref';
import type { SourceOrigin } from '../model/source';
import { planIdOf } from './plan-id';

/** The contract counts what is unknown as kept. */
export function withUnknownKept(result: PlanResult): PlanResult {
  const listed = new Set(result.kept.map(({ resource }) => refKey(resource)));
  return {
    ...result,
    kept: [...result.kept, ...result.unknown.filter(({ resource }) => !listed.has(refKey(resource)))],
  };
}

export function previewOf(plan: Plan, origin: SourceOrigin | undefined): PlanResult {
  const { title, target, confirmName, scopes, kept, unknown, leaked, unfinished = [] } = plan;
  // With no step to run, what is unfinished is all that there is to say.
  const blockers = [...plan.blockers, ...(plan.steps.length > 0 ? [] : unfinished)];
  const warnings = [...plan.warnings, ...(plan.steps.length > 0 ? unfinished : [])];
  const isBlocked = blockers.length > 0;
  return withUnknownKept({
    version: 1,
    planId: planIdOf(plan),
    outcome: isBlocked ? 'blocked' : 'previewed',
    title,
    target,
    confirmName,
    origin,
    scopes,
    steps: plan.steps.map(
      ({ id, description, resource, label, reason, irreversible, diff, scope, after, goal, tell }) => {
        const state = isBlocked ? 'blocked' : 'planned';
        return { id, description, resource, label, reason, irreversible, state, diff, scope, after, goal, tell };
      },
    ),
    kept,
    unknown,
    leaked,
    notes: plan.notes ?? [],
    nextSteps: plan.nextSteps ?? [],
    warnings,
    blockers,
  });
}

export function blocked(result: PlanResult, ...blockers: string[]): PlanResult {
  const steps = result.steps.map((step) => ({ ...step, state: 'blocked' as const }));
  return { ...result, outcome: 'blocked', steps, blockers: [...result.blockers, ...blockers] };
}

/** Whether a script may go on: a preview that can be applied, or a finished run that left nothing behind. */
export function isClean({ outcome, leaked }: PlanResult): boolean {
  return outcome === 'previewed' || (outcome === 'done' && leaked.length === 0);
}
