import type { LifecycleStep } from './diagnosis';
import type { Ref } from './ref';
import type { Report } from './report';
import type { Need } from './source';

export const GOALS = ['ready', 'upgraded', 'deleted'] as const;
export type Goal = (typeof GOALS)[number];

/** How far an object is on its way to a goal. */
export interface Progress {
  /** It is there once all are done. */
  steps: LifecycleStep[];
  /** Its status answers an older spec. */
  isStatusBehind: boolean;
  needs: Need[];
}

export interface WaitResult {
  target: Ref;
  for: Goal;
  outcome: 'reached' | 'stuck' | 'timeout';
  /** The outcome in one sentence. */
  text: string;
  steps: LifecycleStep[];
}

export interface WaitReport extends Report {
  wait: WaitResult;
}
