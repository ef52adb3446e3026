// What a look at a troubled object turns up: other objects that it waits on, and faults that would explain it.
import { refOf, type KubeObject } from '../model/object';
import { refLabel, type Ref } from '../model/ref';
import type { Fact, NextStep, RemedyOffer, Severity } from '../model/report';

/** What a fault rests on, the strongest first. docs/ranking.md says what each means. */
export const BASES = ['stopped', 'proven', 'specific', 'general', 'hint', 'symptom', 'none'] as const;
export type Basis = (typeof BASES)[number];

/** How surely one object waits on another. */
export const CERTAINTIES = ['certain', 'likely', 'possible'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export function isAtLeast(basis: Basis, least: Basis): boolean {
  return BASES.indexOf(basis) <= BASES.indexOf(least);
}

export interface Link {
  to: KubeObject;
  certainty: Certainty;
  /** Objects on the way that have no trouble of their own. */
  via?: readonly KubeObject[];
  /** Follow it even if the target looks healthy: it owes something. */
  awaited?: boolean;
  /** The object's own faults follow from the target's, as a crash does from a service that is down. */
  isPrerequisite?: boolean;
  /** The target is made anew at each try, so its trouble is as old as the wait for it. */
  isRetry?: boolean;
}

export interface Fault {
  /** Some pack declares it. */
  code: string;
  cause: KubeObject;
  /** Between the object that was looked at and the cause. */
  via?: readonly KubeObject[];
  basis: Basis;
  /** One sentence, without its full stop. */
  text: string;
  /** A controller's own words, which follow the sentence. */
  quote?: string;
  evidence: readonly Fact[];
  /** Faults with one key are one finding. The default is the code and the cause. */
  key?: string;
  /** When it began, where that is later than the object's trouble did. */
  since?: number;
  /** It often clears by itself within this time. The default is its code's. */
  settlesIn?: number;
  /** It holds only if the object waits on nothing that is in trouble. */
  unlessWaiting?: boolean;
  /** It rests on an error that the object may merely repeat from a deeper one. */
  mayEcho?: boolean;
  severity?: Severity;
  /** Of an audit: work that may be under way, and no finding. */
  isWait?: boolean;
  remedies?: readonly RemedyOffer[];
  /** The default is its code's advice. */
  nextSteps?: readonly NextStep[];
  notChecked?: readonly string[];
  /** It lies in a guest, and `cause` is only the last object on this side. Its remedies and steps are whole. */
  inGuest?: InGuest;
}

export interface InGuest {
  findingId: string;
  /** From the first object there to the cause. */
  chain: readonly Ref[];
  doubts: { likely: number; possible: number };
  hasLasted: boolean;
}

export type LinkOrFault = Link | Fault;

export function linksTo(
  targets: readonly (KubeObject | undefined)[],
  certainty: Certainty,
  more?: Pick<Link, 'via' | 'awaited' | 'isPrerequisite' | 'isRetry'>,
): Link[] {
  return targets.flatMap((to) => (to ? [{ to, certainty, ...more }] : []));
}

/** `HostedCluster clusters/demo`. */
export function named(object: KubeObject): string {
  return refLabel(refOf(object));
}

export function observed(object: KubeObject, note: string, ...field: (string | number)[]): Fact {
  return { type: 'field', note, ref: refOf(object), ...(field.length > 0 && { field }) };
}

export function inferred(object: KubeObject, note: string): Fact {
  return { type: 'inference', note, ref: refOf(object), inferred: true };
}
