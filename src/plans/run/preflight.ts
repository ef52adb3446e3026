import pLimit from 'p-limit';
import { Refusal, type Driver, type Operation } from '../../model/driver';
import { messageOf } from '../../model/error';
import { scopeKey, type Step } from '../../model/plan';
import type { Pace } from './pace';
import { retrying } from './retry';

/** Only a driver of the step's own scope will do: a step is never sent to another server or account. */
export function operationOf(step: Step, drivers: readonly Driver[]): Operation | undefined {
  return drivers
    .filter((driver) => scopeKey(driver.scope) === scopeKey(step.scope))
    .map((driver) => driver.operations[step.operation])
    .find(Boolean);
}

export interface Objection {
  step: Step;
  message: string;
}

/** Asks each service whether it would take its steps. Only `dry-run` sends anything in the shape of a write. */
export async function preflight(
  steps: readonly Step[],
  drivers: readonly Driver[],
  { depth, pace, signal }: { depth: 'permission' | 'dry-run'; pace: Pace; signal: AbortSignal },
): Promise<Objection[]> {
  const limited = pLimit(pace.parallel);
  const ask = <Value>(call: () => Promise<Value>): Promise<Value> => retrying(() => limited(call), pace, signal);

  async function objectionTo(step: Step): Promise<Objection[]> {
    const operation = operationOf(step, drivers);
    if (!operation) return [{ step, message: `Nothing here can run ${step.operation} in ${step.scope.id}.` }];
    try {
      await ask(async () => operation.permission?.(step, signal));
      if (depth === 'dry-run') await ask(async () => operation.check?.(step, signal));
      return [];
    } catch (error) {
      // The steps before it are there to clear a dependency.
      if (error instanceof Refusal && error.why === 'dependency') return [];
      const seen = await ask(() => operation.observe(step, signal)).catch(() => undefined);
      return seen?.state === step.goal ? [] : [{ step, message: messageOf(error) }];
    }
  }
  return (await Promise.all(steps.map(objectionTo))).flat();
}
