import { isFields, listAt, numberAt, parseDate } from './field';
import type { KubeObject } from './object';

export interface Condition {
  type: string;
  status: 'True' | 'False' | 'Unknown';
  reason?: string;
  message?: string;
  severity?: string;
  since?: number;
  observedGeneration?: number;
}

/** Hand-edited files leave `status: True` unquoted. */
function statusOf(value: unknown): Condition['status'] {
  if (value === true || value === 'True') return 'True';
  return value === false || value === 'False' ? 'False' : 'Unknown';
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A fleet has hundreds of thousands of conditions, so this reads its fields directly. */
function conditionFrom(item: unknown): Condition | undefined {
  const type = isFields(item) ? textOf(item.type) : undefined;
  if (!type || !isFields(item)) return undefined;
  const since = parseDate(textOf(item.lastTransitionTime) ?? '');
  return {
    type,
    status: statusOf(item.status),
    reason: textOf(item.reason),
    message: textOf(item.message),
    severity: textOf(item.severity),
    since: Number.isNaN(since) ? undefined : since,
    observedGeneration: typeof item.observedGeneration === 'number' ? item.observedGeneration : undefined,
  };
}

export function conditionsAt(root: unknown, ...path: string[]): Condition[] {
  return listAt(root, ...path)
    .map(conditionFrom)
    .filter((condition) => condition !== undefined);
}

export function conditionsOf(object: KubeObject): Condition[] {
  return conditionsAt(object, 'status', 'conditions');
}

export function conditionOf(object: KubeObject, type: string): Condition | undefined {
  return conditionFrom(listAt(object, 'status', 'conditions').find((item) => isFields(item) && item.type === type));
}

/** Its controller has yet to report on the latest spec. False where the status does not say which spec it answers. */
export function isStatusBehind(object: KubeObject): boolean {
  const observed = [
    numberAt(object, 'status', 'observedGeneration'),
    ...conditionsOf(object).map(({ observedGeneration }) => observedGeneration),
  ].flatMap((generation) => generation || []);
  return observed.length > 0 && Math.max(...observed) < (numberAt(object, 'metadata', 'generation') ?? 0);
}

/** Some controllers give the reason of a failure to a check that cannot pass so early. */
export function hasFailureReason({ status, reason = '', message = '' }: Condition): boolean {
  const isEarly = status === 'Unknown' ? message.startsWith('Waiting for') : message.endsWith(' yet');
  return /Fail|Error|Invalid/.test(reason) && !isEarly;
}
