// Objects that were rebuilt from what a command printed for people, and so hold only a part of the real ones.
import { flagAt, textAt, timeAt } from './field';
import type { KubeObject } from './object';

/** From the one that shows the least of an object to the one that shows the most. */
export const PRINTED_FORMS = ['log', 'events', 'table', 'tree', 'status', 'summary', 'description'] as const;
/** A `summary` is the description of a built-in kind, which leaves fields out. A custom resource's has them all. */
export type PrintedForm = (typeof PRINTED_FORMS)[number];

/** No object can have this name, so a command that holds it fails until the user has put the real one there. */
export const UNNAMED = 'UNNAMED';

/** From `metadata.printed`. Nothing for an object that was read whole. */
export function printedFormOf(object: KubeObject): PrintedForm | undefined {
  const form = textAt(object.metadata, 'printed', 'form');
  return form === undefined ? undefined : PRINTED_FORMS.find((known) => known === form);
}

/** It is known only by the errors that a log or events report of it. */
export function isHearsay(object: KubeObject): boolean {
  const form = printedFormOf(object);
  return form === 'log' || form === 'events';
}

/** It was shown as deleting, with no word of since when. Its `deletionTimestamp` is then the present. */
export function isDeletionUndated(object: KubeObject): boolean {
  return flagAt(object.metadata, 'printed', 'isDeletionUndated') === true;
}

export function firstErrorAt(object: KubeObject): number | undefined {
  return timeAt(object.metadata, 'printed', 'firstErrorTime');
}

/** Stands for the present in text that gives ages and no date. No cluster is this old, so it is never taken for one. */
export const UNDATED_NOW = Date.UTC(2000, 0, 1);
const FIRST_REAL_DATE = Date.UTC(2001, 0, 1);

export function isRealDate(time: number): boolean {
  return time >= FIRST_REAL_DATE;
}

/** The time that an age stands for. Kubernetes writes whole seconds, so its last millisecond marks it as worked out. */
export function timeOfAge(age: number, now: number = UNDATED_NOW): string {
  return new Date(Math.max(1000, Math.floor((now - age) / 1000) * 1000) - 1).toISOString();
}

/** Such a time may be shown as an age, and never as a date. */
export function isFromAge(time: string): boolean {
  return time.length === 24 && /^\d{4}-\d\d-\d\dT[\d:]{8}\.999Z$/.test(time);
}
