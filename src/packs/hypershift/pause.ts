import { at } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { parseTime } from '../../model/time';
import type { Pause } from '../../rules/hooks';

/** What Go's ParseBool reads as true. Anything else but a time counts as not paused. */
const TRUE = /^(?:1|t|T|true|True|TRUE)$/;

export function pausedUntil(object: KubeObject): Pause | undefined {
  const value = at(object, 'spec', 'pausedUntil');
  const text = typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
  const until = parseTime(text);
  if (!TRUE.test(text) && until === undefined) return undefined;
  return {
    code: 'paused',
    setting: `spec.pausedUntil: "${text}"`,
    field: ['spec', 'pausedUntil'],
    until,
    reachesMembers: true,
    lift: { spec: { pausedUntil: null } },
  };
}
