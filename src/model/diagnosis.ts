import type { GuestAnswer, Trail } from '../rules/guest';
import type { GuestAccess } from './guest';
import type { Ref } from './ref';
import type {
  BareFinding,
  BareWaiting,
  Fact,
  Finding,
  Health,
  JudgedCondition,
  Gap,
  Operation,
  PreflightScope,
  Report,
  Waiting,
} from './report';
import type { Need } from './source';
import type { Goal, Progress } from './wait';

/** The answer for one snapshot at one time. Its methods work on demand, for what a user opens. */
export interface Diagnosis<F = Finding, W = Waiting, M = Moment> {
  report: Report<F, W>;
  /** All that the search wants read, whether or not the snapshot holds it yet. */
  needs: Need[];
  /** Where the search would go on inside guests. Their answers are for the next diagnosis. */
  trails: readonly Trail[];
  /** Takes up another cluster's trails here, in its guest. `site` is what that cluster calls this one. */
  follow(trails: readonly Trail[], site: string): { answers: Map<string, GuestAnswer>; needs: Need[] };
  guestAccess(cluster: Ref): GuestAccess | undefined;
  /** Of any object in the snapshot. */
  status(ref: Ref): ObjectStatus | undefined;
  /** The answer for an object that the user names, however young its trouble and whatever its kind. */
  answer(ref: Ref): Answer<F, W> | undefined;
  /** All that would hold the operation on an object. */
  preflight(ref: Ref, operation: Operation): Preflight<F> | undefined;
  /** What stands under an object in the tree, down to its blockers. */
  children(ref: Ref): Ref[];
  clusterOf(ref: Ref): Ref | undefined;
  /** Absent too where the object does not show whether it has reached that goal. */
  progress(ref: Ref, goal: Goal): Progress | undefined;
  /** Condition changes, events and log errors along a finding's chain, oldest first. */
  timeline(finding: Pick<Finding, 'chain'>): M[];
}

/** Before its findings and evidence are put into words. */
export type BareDiagnosis = Diagnosis<BareFinding, BareWaiting, BareMoment>;
export type BareMoment = Pick<Moment, 'time' | 'ref'> & { fact: Fact };

export interface Answer<F = Finding, W = Waiting> {
  finding?: F;
  waiting?: W;
  /** What the search would read to be sure of it. */
  needs: Need[];
}

export interface Preflight<F = Finding> {
  scope: PreflightScope;
  findings: F[];
  /** The checks that could not be made. */
  gaps: Gap[];
  needs: Need[];
}

export interface ObjectStatus {
  ref: Ref;
  phase: string;
  health: Health;
  since?: string;
  /** Its own trouble, or what it waits for, in a few words. */
  note?: string;
  conditions: ExplainedCondition[];
  finalizers: FinalizerStatus[];
  /** The steps of its deletion or install, where its system knows them. */
  steps: LifecycleStep[];
  /** What would make this fuller, such as its controllers' logs. */
  needs?: Need[];
}

export interface ExplainedCondition extends JudgedCondition {
  /** Absent where any value is fine. */
  healthyStatus?: string;
  meaning?: string;
}

export interface FinalizerStatus {
  name: string;
  /** The object is deleting, and has waited on this finalizer too long. */
  blocked: boolean;
  /** Both absent for a finalizer that no system knows. */
  duty?: string;
  leaks?: string;
  controller?: { name: string; ref?: Ref; state: 'running' | 'down' | 'missing' | 'unknown' };
  lastError?: string;
}

export interface LifecycleStep {
  title: string;
  /** `unknown` where the objects that would show it were not read. */
  state: 'done' | 'current' | 'pending' | 'unknown';
  waitsOn?: Ref[];
}

export interface Moment {
  time: string;
  type: 'condition' | 'event' | 'log' | 'deletion';
  text: string;
  ref: Ref;
  path?: string;
  line?: number;
}
