// What the readers of printed text return, and the values that kubectl prints in all of its forms.
import type { Fields } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { timeOfAge, type PrintedForm } from '../../model/printed';
import { DAY, formatTime, HOUR, MINUTE, SECOND } from '../../model/time';
import type { PassedOver } from '../objects';

/** One line of the text, with its margin and decorations taken off. */
export interface Line {
  text: string;
  number: number;
}

export interface Printed {
  object: KubeObject;
  line: number;
  /** How old it is at least, and how much older it may be. */
  age?: Age;
}

export interface Age {
  least: number;
  precision: number;
}

export interface Printout {
  printed: Printed[];
  passedOver: PassedOver[];
}

export interface Identity {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
}

export interface Body {
  metadata?: Fields;
  [field: string]: unknown;
}

/** `undefined` stands for what was not printed, and is left out. */
export function printedObject(form: PrintedForm, identity: Identity, body: Body = {}): KubeObject {
  const { apiVersion, kind, name, namespace } = identity;
  const isDeletionUndated = body.metadata?.deletionTimestamp === UNDATED_DELETION.deletionTimestamp || undefined;
  return {
    ...body,
    apiVersion,
    kind,
    metadata: { ...body.metadata, name, namespace, printed: { form, isDeletionUndated } },
  };
}

const UNITS: Readonly<Record<string, number>> = { y: 365 * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND };

/** kubectl cuts an age off at its last unit: `5d3h`, `52m`, `2y14d`. */
export function parseAge(text: string | undefined): Age | undefined {
  const [, first, unit = '', second = '0', last = unit] =
    /^(\d{1,4})([ydhms])(?:(\d{1,3})([dhms]))?$/.exec(text ?? '') ?? [];
  if (first === undefined) return undefined;
  const precision = UNITS[last] ?? 0;
  return { least: Number(first) * (UNITS[unit] ?? 0) + Number(second) * precision, precision };
}

export function ago(text: string | undefined): string | undefined {
  const age = parseAge(text);
  return age && timeOfAge(age.least);
}

/** The deletion of an object that is shown as deleting, with no word of since when. */
export const UNDATED_DELETION = { deletionTimestamp: timeOfAge(0) };

/** Reads `Mon, 02 Jan 2006 15:04:05 -0700`. Go prints a time that is not set as the year 1. */
export function dateOf(text: string | undefined): string | undefined {
  const time = /^\w{3}, \d\d \w{3} 2\d{3} [\d:]{8} [+-]\d{4}$/.test(text ?? '') ? Date.parse(text ?? '') : NaN;
  return Number.isNaN(time) ? undefined : formatTime(time);
}

export function countOf(text: string | undefined): number | undefined {
  const digits = /^\d{1,15}\b/.exec(text ?? '');
  return digits ? Number(digits[0]) : undefined;
}

/** Nothing for kubectl's words for nothing. */
export function given(text: string | undefined): string | undefined {
  return !text || /^<(?:none|unset|unknown|nil|invalid)>$/.test(text) ? undefined : text;
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export interface PrintedEvent {
  type?: string;
  reason?: string;
  message?: string;
  source?: string;
  /** `5m`, or `5m (x12 over 2h)`. */
  seen?: string;
  firstSeen?: string;
  count?: number;
}

export function printedEvent(about: Identity, event: PrintedEvent, line: number): Printed {
  const { type, reason, source, seen = '' } = event;
  const [, last = seen, count, first] = /^(\S+) \(x(\d+) over (\S+)\)$/.exec(seen) ?? [];
  // Newer clients put the container that it is about before the message.
  const message = event.message?.replace(/^spec\.\w+\{[^}]*\}: /, '');
  const identity = { apiVersion: 'v1', kind: 'Event', name: `${about.name}.${line}`, namespace: about.namespace };
  const object = printedObject('table', identity, {
    involvedObject: { ...about },
    type,
    reason,
    message,
    source: source ? { component: source } : undefined,
    lastTimestamp: ago(last),
    firstTimestamp: ago(first ?? event.firstSeen),
    count: countOf(count) ?? event.count,
  });
  return { object, line };
}
