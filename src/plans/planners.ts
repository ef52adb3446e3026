import type { Planned, PlanningContext } from './planner';
import type { PlanRequest } from './request';

/** Each planner is loaded when it is first used. */
export async function planFor(request: PlanRequest, context: PlanningContext): Promise<Planned> {
  switch (request.type) {
    case 'fix':
      return (await import('./fix')).planFix(request, context);
    case 'reconcile':
      return (await import('./reconcile')).planReconcile(request, context);
    case 'undo':
      return (await import('./undo')).planUndo(request, context);
    case 'teardown':
      return (await import('./teardown')).planTeardown(request, context);
  }
}
