// The hooks by which a system tells the search what its kinds mean. docs/systems.md shows them in use.
import type { LifecycleStep } from '../model/diagnosis';
import type { FindingCode } from './finding-code';
import type { Complaint, Controller, Inquiry, Remark } from './inquiry';
import type { Fault, Lead } from './fault';
import type { KubeObject } from '../model/object';
import type { GroupKind } from '../model/ref';
import type { Evidence, JudgedCondition, NextStep, RemedyOffer } from '../model/report';
import type { ConditionSpec } from './pack';

/** A way in which an object is not yet as it should be. */
export interface Symptom {
  /** Follows the object's name, and is followed by an age: "has been deleting". */
  text: string;
  /** Absent where the object does not say; it then counts from the object's creation, and no age is shown. */
  since?: number;
  /** How long it may last before it is trouble even with no cause in sight. */
  patience: number;
  /** It will not be tried again. */
  final?: boolean;
  /** Work under way, as opposed to a condition that is bad. */
  busy?: boolean;
  /** Its controller itself calls it a failure, so it is worth reporting even where nothing tells its age. */
  failure?: boolean;
  evidence?: Evidence;
}

export interface State {
  phase: string;
  since?: number;
  /** The most telling first. */
  symptoms: readonly Symptom[];
}

/** How a wait or an error came to an end. */
export interface Outcome {
  /** "no AWSEndpointService is left". */
  text: string;
  /** Absent where only the last time that it was said bounds it. */
  at?: number;
}

export interface Pause {
  code: Extract<FindingCode, 'paused' | 'unmanaged'>;
  /** The setting, as a user would write it. */
  setting: string;
  field: readonly string[];
  until?: number;
  /** It stops the objects under this one too. */
  reachesMembers?: boolean;
  /** A merge patch that lifts it. */
  lift: object;
}

/**
 * Whether a search may start from a troubled object of this kind. From `lifecycle` it always does. From `supporting`
 * and `workload` it reports only a clear cause, after the others. A `part` is only ever reached from something else,
 * unless it is stuck deleting. `data` is a part that has no status to read.
 */
export type Standing = 'lifecycle' | 'supporting' | 'workload' | 'part' | 'data';

/** With neither `kinds` nor `matches`, they hold for every kind. Lists are joined; otherwise the first answer wins. */
export interface Rules {
  kinds?: readonly GroupKind[];
  matches?(kind: GroupKind): boolean;
  standing?: Standing;
  conditions?: readonly ConditionSpec[];
  /** Conditions that are not listed mean nothing, whatever their names suggest. */
  listsEveryCondition?: boolean;
  /** The exceptions to that: types that newer releases keep adding, and that are read by their names. */
  unlistedConditions?: RegExp;
  /** How long a deletion may take. */
  deletionPatience?: number;
  /** Its members fail apart from each other, so one's cause does not explain another's. */
  aggregates?: boolean;
  /** It only holds other objects, so its being well says nothing of them. */
  onlyHolds?: boolean;

  /** From the object alone, given what its conditions say. Not asked while it is deleting. */
  state?(object: KubeObject, byConditions: State): State;
  pause?(object: KubeObject): Pause | undefined;
  /** What set the pause and will lift it. */
  pauseHolder?(object: KubeObject, inquiry: Inquiry): KubeObject | undefined;
  /** Its trouble, and that of its members, is as intended. */
  isExcused?(object: KubeObject, inquiry: Inquiry): boolean;

  parent?(object: KubeObject, inquiry: Inquiry): KubeObject | undefined;
  members?(object: KubeObject, inquiry: Inquiry): readonly KubeObject[];
  /** Kinds without which a cluster's health cannot be told, each with its namespace. */
  vitalKinds?(object: KubeObject): readonly (readonly [GroupKind, string | undefined])[];
  /** What reconciles the object, or releases one of its finalizers. */
  controller?(object: KubeObject, inquiry: Inquiry, finalizer?: string): Controller | undefined;

  /** What is said of it, beside its conditions. */
  remarks?(object: KubeObject, inquiry: Inquiry): readonly Remark[];
  /** When it got past each step of its work. An error that was last seen before one has cleared. */
  milestones?(object: KubeObject, inquiry: Inquiry): readonly number[];
  /** Whether what was said has since ended, because its subject has gone or come. */
  outcome?(remark: Remark, object: KubeObject, inquiry: Inquiry): Outcome | undefined;
  /** Asked only of an object that is in trouble, or awaited by one. */
  leads?(object: KubeObject, inquiry: Inquiry): readonly Lead[];
  /** What one of its errors points to. */
  interpret?(complaint: Complaint, object: KubeObject, inquiry: Inquiry): readonly Lead[];
  /** Asked of healthy objects too: faults that no symptom shows. */
  audit?(object: KubeObject, inquiry: Inquiry): readonly Fault[];
  /** Which objects to audit, of a kind that is too many to audit whole. */
  isSuspect?(object: KubeObject): boolean;

  steps?(object: KubeObject, inquiry: Inquiry): readonly LifecycleStep[];
  computedConditions?(object: KubeObject, inquiry: Inquiry): readonly JudgedCondition[];
  /** Asked of a finding's cause. */
  remedies?(cause: KubeObject, code: FindingCode): readonly RemedyOffer[];
  nextSteps?(cause: KubeObject, code: FindingCode): readonly NextStep[];
}
