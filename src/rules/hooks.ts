// The hooks by which a pack tells the search what its kinds mean. Its data is turned into these, and its code gives them.
import type { LifecycleStep } from '../model/diagnosis';
import type { GuestAccess } from '../model/guest';
import type { KubeObject } from '../model/object';
import type { GroupKind } from '../model/ref';
import type { Fact, JudgedCondition, RemedyOffer } from '../model/report';
import type { Fault, LinkOrFault } from './fault';
import type { GuestSearch } from './guest';
import type { Controller, Inquiry } from './inquiry';
import type { Message, ObjectError } from './message';
import type { ConditionSpec } from './pack';
import type { StepSpec } from './steps';

/** A way in which an object is not yet as it should be. */
export interface Symptom {
  /** Follows the object's name, and is followed by an age: "has been deleting". */
  text: string;
  /** Absent where the object does not say; it then counts from the object's creation, and no age is shown. */
  since?: number;
  /** How long it may last before it is trouble even with no cause in sight. */
  timeLimit: number;
  /** It will not be tried again. */
  final?: boolean;
  /** Work under way, as opposed to a condition that is bad. */
  busy?: boolean;
  /** Its controller itself calls it a failure, so it is worth reporting even where nothing tells its age. */
  failure?: boolean;
  evidence?: Fact;
}

export interface State {
  phase: string;
  since?: number;
  /** The most telling first. */
  symptoms: readonly Symptom[];
}

/** One of the kind's time limits, by its name in pack.yaml. */
export type Limit = (name: string) => number;

/** How a wait or an error came to an end. */
export interface Resolution {
  /** "the endpoint service is gone". */
  text: string;
  /** Absent where only the last time that it was said bounds it. */
  at?: number;
}

export interface Pause {
  code: 'paused' | 'unmanaged';
  /** The setting, as a user would write it. */
  setting: string;
  field: readonly string[];
  until?: number;
  /** It stops the objects under this one too. */
  reachesMembers?: boolean;
  /** A merge patch that lifts it. A user's pack gives none. */
  lift?: object;
}

/**
 * Whether a search may start from a troubled object of this kind. From `lifecycle` it always does. From `supporting`
 * and `workload` it reports only a clear cause, after the others. A `part` is reached from something else, unless it
 * is stuck deleting or was handed over alone. `data` has no status to read.
 */
export type Role = 'lifecycle' | 'supporting' | 'workload' | 'part' | 'data';

/** The object that an operation is asked of, and all that it touches. */
export interface Scope {
  target: KubeObject;
  objects: ReadonlySet<KubeObject>;
}

/** With neither `kinds` nor `matches`, they hold for every kind. Lists are joined; otherwise the first answer wins. */
export interface Rules {
  kinds?: readonly GroupKind[];
  matches?(kind: GroupKind): boolean;

  /** These come from pack.yaml, whose schema says what they mean. */
  role?: Role;
  conditions?: readonly ConditionSpec[];
  otherConditions?: readonly (Omit<ConditionSpec, 'type'> & { matches(type: string): boolean })[];
  limits?: Readonly<Record<string, number>>;
  fields?: Readonly<Record<string, string>>;
  aggregates?: boolean;
  onlyHolds?: boolean;
  writesNoConditions?: boolean;
  renewsDates?: boolean;

  /** From the object alone, given what its conditions and the more general rules say. Not asked while it is deleting. */
  state?(object: KubeObject, soFar: State, limit: Limit): State;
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
  messages?(object: KubeObject, inquiry: Inquiry): readonly Message[];
  /** It is said in the ordinary course of the work, or only repeats what is said of another object. */
  isExpected?(message: Message, object: KubeObject, inquiry: Inquiry): boolean;
  /** When it got past each step of its work. An error that was last seen before one has cleared. */
  milestones?(object: KubeObject, inquiry: Inquiry): readonly number[];
  /** Whether what was said has since ended, because its subject has gone or come. */
  resolution?(message: Message, object: KubeObject, inquiry: Inquiry): Resolution | undefined;
  /** Asked only of an object that is in trouble, or awaited by one. */
  inspect?(object: KubeObject, inquiry: Inquiry): readonly LinkOrFault[];
  /** As `inspect`, for what lies inside the cluster that it belongs to. With none, that guest is left alone. */
  waitsInGuest?(object: KubeObject, inquiry: Inquiry): readonly GuestSearch[];
  guestAccess?(cluster: KubeObject): GuestAccess | undefined;
  /** What one of its errors points to. */
  interpret?(error: ObjectError, object: KubeObject, inquiry: Inquiry): readonly LinkOrFault[];
  /** Asked of healthy objects too: faults that no symptom shows. */
  audit?(object: KubeObject, inquiry: Inquiry): readonly Fault[];
  /** Which objects to audit, of a kind that is too many to audit whole. */
  isSuspect?(object: KubeObject): boolean;

  /** What its deletion removes, beside its members and what it owns. */
  takesAlong?(object: KubeObject, inquiry: Inquiry): readonly KubeObject[];
  /** What it uses, and does not own. */
  refersTo?(object: KubeObject, inquiry: Inquiry): readonly KubeObject[];
  /** What would hold an operation that has not begun. Asked of each object that it touches, well or not. */
  beforeDelete?(object: KubeObject, inquiry: Inquiry, scope: Scope): readonly LinkOrFault[];
  beforeUpgrade?(object: KubeObject, inquiry: Inquiry, scope: Scope): readonly LinkOrFault[];

  steps?(object: KubeObject, inquiry: Inquiry): readonly LifecycleStep[];
  /** The steps from the version that its spec asks for to running it. All are done where no upgrade is due. */
  upgradeSteps?(object: KubeObject, inquiry: Inquiry): readonly StepSpec[];
  computedConditions?(object: KubeObject, inquiry: Inquiry): readonly JudgedCondition[];
  /** Asked of a finding's cause. */
  remedies?(cause: KubeObject, code: string, inquiry: Inquiry): readonly RemedyOffer[];
}
