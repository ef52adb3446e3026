import { addressedSteps } from '../present/pasted-commands';
import type { Session } from '../model/session';
import type { Planned } from './planner';

/** The same plan, with the session's cluster in each command that it or its result prints. */
export function addressedPlan(planned: Planned, session: Session | undefined): Planned {
  if (!session) return planned;
  const { plan } = planned;
  return {
    ...planned,
    plan: { ...plan, nextSteps: addressedSteps(session, plan.nextSteps ?? []) },
    async conclude(result, signal) {
      const ending = await planned.conclude?.(result, signal);
      return { ...ending, nextSteps: addressedSteps(session, ending?.nextSteps ?? result.nextSteps) };
    },
  };
}
