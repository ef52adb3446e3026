import { createHash } from 'node:crypto';
import { isFields } from '../model/field';
import { scopeKey, type Plan, type Step } from '../model/plan';
import { refKey } from '../model/ref';

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isFields(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** What a step does and where, without its wording, which may hold ages and counts. */
function fingerprint({ id, scope, resource, operation, args, goal }: Step): string {
  return JSON.stringify([id, scopeKey(scope), refKey(resource), operation, args, goal], withSortedKeys);
}

export function planIdOf(plan: Plan): string {
  return digest(JSON.stringify([refKey(plan.target), ...plan.steps.map(fingerprint).toSorted()]));
}

/** The steps of a new plan that the confirmed one did not hold, or held with other arguments. */
export function unconfirmedSteps(confirmed: Plan, fresh: Plan): Step[] {
  const known = new Set(confirmed.steps.map(fingerprint));
  return fresh.steps.filter((step) => !known.has(fingerprint(step)));
}

export function subjectOf(plan: Plan): string {
  return plan.subject ?? [...plan.scopes.slice(0, 1).map(scopeKey), refKey(plan.target)].join(' ');
}
