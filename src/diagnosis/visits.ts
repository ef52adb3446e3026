// Where a walk has been, and what it found there.
import type { KubeObject } from '../model/object';
import type { Basis, Certainty, Fault } from '../rules/fault';

/** How many links on a path are not certain. */
export interface Doubts {
  likely: number;
  possible: number;
}

/** An object that the walk reached. */
export interface Visit {
  object: KubeObject;
  from?: Visit;
  via: readonly KubeObject[];
  depth: number;
  doubts: Doubts;
  /** When its trouble began; for one that looks healthy, when the wait for it did. */
  since: number | undefined;
  /** It is only the latest try, and `since` is that of the wait. */
  isRetry?: boolean;
}

/** A fault, with what ranks it. Where a nearer object repeats it, it has the better rank of the two. */
export interface Candidate {
  fault: Fault;
  visit: Visit;
  basis: Basis;
  doubts: Doubts;
  hasLasted: boolean;
}

export const NO_DOUBT: Doubts = { likely: 0, possible: 0 };

export function withLink({ likely, possible }: Doubts, certainty: Certainty): Doubts {
  return { likely: likely + Number(certainty === 'likely'), possible: possible + Number(certainty === 'possible') };
}

/** Below zero where the first is the surer. */
export function compareDoubts(a: Doubts, b: Doubts): number {
  return a.possible - b.possible || a.likely - b.likely;
}

export function certaintyOf({ likely, possible }: Doubts): Certainty {
  return possible > 0 ? 'possible' : likely > 0 ? 'likely' : 'certain';
}

export function pathTo(visit: Visit): Visit[] {
  return visit.from ? [...pathTo(visit.from), visit] : [visit];
}

export function isBeyond(visit: Visit, nearer: Visit): boolean {
  return visit.from !== undefined && (visit.from === nearer || isBeyond(visit.from, nearer));
}
