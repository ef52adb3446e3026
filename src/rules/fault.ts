// What a look at a troubled object turns up: other objects that it waits on, and faults that would explain it.
import type { FindingCode } from './finding-code';
import { refOf, type KubeObject } from '../model/object';
import { refLabel } from '../model/ref';
import type { Evidence, NextStep, RemedyOffer, Severity } from '../model/report';

/** How well a fault explains what waits on it. The search takes the heaviest, and of equals the deepest. */
export const WEIGHT = {
  /** Someone told the controller to stop. */
  deliberate: 96,
  /** Read from the objects themselves, and enough to stop anything. */
  certain: 92,
  strong: 85,
  /** An error that says what is wrong. */
  likely: 76,
  /** The lightest that is reported before the usual time for the work has run out. */
  plausible: 64,
  weak: 55,
  /** Hardly more than the symptom. */
  faint: 42,
} as const;

/** How surely one object waits on another. Everything beyond a link weighs that much less. */
export const TRUST = { sure: 1, named: 0.97, probable: 0.9, possible: 0.75, remote: 0.62 } as const;

export interface Link {
  to: KubeObject;
  trust: number;
  /** Objects on the way that have no trouble of their own. */
  via?: readonly KubeObject[];
  /** Follow it even if the target looks healthy: it owes something. */
  awaited?: boolean;
}

export interface Fault {
  code: FindingCode;
  cause: KubeObject;
  /** Between the object that was looked at and the cause. */
  via?: readonly KubeObject[];
  weight: number;
  /** One sentence, without its full stop. */
  text: string;
  evidence: readonly Evidence[];
  /** Faults with one key are one finding. The default is the code and the cause. */
  key?: string;
  /** When it began, where that is later than the object's trouble did. */
  since?: number;
  /** It often clears by itself within this time. */
  settlesIn?: number;
  /** It holds only if the object waits on nothing that is in trouble. */
  lastResort?: boolean;
  /** It rests on an error that the object may merely repeat from a deeper one. */
  quoted?: boolean;
  severity?: Severity;
  /** Of an audit: work that may be under way, and no finding. */
  isWait?: boolean;
  remedies?: readonly RemedyOffer[];
  nextSteps?: readonly NextStep[];
  notChecked?: readonly string[];
}

export type Lead = Link | Fault;

export function linksTo(
  targets: readonly (KubeObject | undefined)[],
  trust: number,
  more?: Pick<Link, 'via' | 'awaited'>,
): Link[] {
  return targets.flatMap((to) => (to ? [{ to, trust, ...more }] : []));
}

/** `HostedCluster clusters/demo`. */
export function named(object: KubeObject): string {
  return refLabel(refOf(object));
}

export function observed(object: KubeObject, text: string, ...field: (string | number)[]): Evidence {
  return field.length > 0 ? { text, ref: refOf(object), field } : { text, ref: refOf(object) };
}

export function inferred(object: KubeObject, text: string): Evidence {
  return { text, ref: refOf(object), inferred: true };
}

const NOISE = /,?\s*(?:status code: \d+, )?request ?id: [\w-]*/gi;

/** On one line and without request ids. A long error loses its middle: Go puts the cause at the end. */
export function clip(text: string, length: number): string {
  const line = text.replace(NOISE, '').replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const head = Math.floor(length * 0.45);
  const [start, end] = [line.slice(0, head), line.slice(head - length + 3)];
  return `${start.replace(/ \S{0,30}$/, '')} … ${end.replace(/^\S{0,30} /, '')}`;
}

export function quote(text: string): string {
  return `“${clip(text, 320).replace(/\.$/, '')}”`;
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
