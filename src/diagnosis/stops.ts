// Where a walk has been, and what it found there.
import { WEIGHT, type Fault } from '../rules/fault';
import type { KubeObject } from '../model/object';

/** An object that the walk reached. */
export interface Stop {
  object: KubeObject;
  from?: Stop;
  via: readonly KubeObject[];
  depth: number;
  trust: number;
  /** When its trouble began; for one that looks healthy, when the wait for it did. */
  since: number | undefined;
}

export interface Candidate {
  fault: Fault;
  stop: Stop;
  score: number;
  /** It has not lasted long enough to count in full. */
  isYoung: boolean;
}

/** Below this an error is vague enough to be explained by any clear fault beyond it. */
export const CLEAR = WEIGHT.plausible + 6;

export function pathTo(stop: Stop): Stop[] {
  return stop.from ? [...pathTo(stop.from), stop] : [stop];
}

export function isBeyond(stop: Stop, nearer: Stop): boolean {
  return stop.from !== undefined && (stop.from === nearer || isBeyond(stop.from, nearer));
}
