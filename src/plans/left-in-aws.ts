import type { Leftover, PlanResult } from '../model/plan';
import { refKey } from '../model/ref';

/** What a run was to delete from AWS, and did not. */
export function leftInAws({ steps, leaked }: PlanResult): Leftover[] {
  const listed = new Set(leaked.map(({ resource }) => refKey(resource)));
  const left = steps.filter(
    ({ scope, state, resource }) =>
      scope.type === 'aws' &&
      state !== 'done' &&
      state !== 'skipped' &&
      resource.kind !== 'VpcEndpointConnection' &&
      !listed.has(refKey(resource)),
  );
  return [
    ...leaked,
    ...left.map(({ resource, scope, unverified }) => ({
      resource,
      reason: unverified
        ? `Its deletion in account ${scope.id} was sent, not verified.`
        : `It is still in account ${scope.id}, as far as is known.`,
    })),
  ];
}
