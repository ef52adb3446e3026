import type { Change } from '../../model/change';
import type { CloudCheck } from '../../model/cloud-check';
import type { EndpointReader } from '../../model/endpoint';
import type { KubeObject } from '../../model/object';
import type { Plan, Recollection, Scope } from '../../model/plan';
import type { GroupKind, Ref } from '../../model/ref';
import type { FlagValues, RemedySummary } from '../../model/remedy';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import type { RemedyContext, Wait } from './context';

/** Least force first: repair the controller, ask it again, do its duty. */
export const FORCE = ['repair', 'retry', 'take-over'] as const;

export interface AwsAccount {
  scope: Scope;
  /** Retries what is throttled, and throws once AWS has been silent for too long. */
  read<Value>(call: (reader: EndpointReader, signal: AbortSignal) => Promise<Value>): Promise<Value>;
}

/** What keeps AWS from deleting some resources, as the ownership policy judges it. Its steps remove only the cluster's. */
export type Obstacles = Pick<Plan, 'scopes' | 'steps' | 'kept' | 'unknown' | 'warnings' | 'blockers' | 'notes'>;

/** A controller that empties a node. */
export interface Drainer {
  object: KubeObject;
  node: string;
  /** Tells its node from one of the same name in another cluster. */
  providerID?: string;
  /** "Machine ns/name is being deleted". */
  text: string;
  /** The patches that make it give up after so many seconds, its topmost owner first; or why there are none. */
  timeout?: (seconds: number) => { object: KubeObject; changes: Change[] }[] | string;
}

export interface RemedyInput {
  flags: FlagValues;
  /** `reconcile` chose it, so it must destroy nothing. */
  isUnasked?: boolean;
  /** Absent where AWS may not be asked. */
  obstaclesTo?: (cluster: KubeObject, ids: readonly string[]) => Promise<Obstacles>;
  /** The user's accounts, and the credentials that could not be used. Absent where AWS may not be asked. */
  openAws?: (region: string | undefined) => Promise<{ accounts: AwsAccount[]; failures: string[] }>;
  /** In a guest: its management cluster's objects of the kinds in `readsOutside`, as far as they are this guest's. */
  outside?: { objects: readonly KubeObject[]; isWhole: boolean };
  /** The accounts in which "not found" counts as gone. */
  vouched: readonly string[];
  /** The journal as it is now, for a planner that took a while. */
  recall(): Promise<Recollection>;
}

/** All that `fix`, `reconcile`, `--help` and the editor know of a remedy. It only reads: its steps are data. */
export interface Remedy extends RemedySummary {
  /** With how much force `reconcile` may use it unasked. Absent: never. */
  unasked?: (typeof FORCE)[number];
  /** It abandons a duty, so its plan's leaks are real only once a write was sent. */
  lastResort?: boolean;
  /** What it reads besides its target. Asked again with what that led to, until it asks for nothing new. */
  needs?(context: RemedyContext): Need[];
  readsOutside?: readonly GroupKind[];
  plan(context: RemedyContext, input: RemedyInput): Plan | Promise<Plan>;
  /** By operation, its steps that only wait. */
  waits?: Readonly<Record<string, Wait>>;
  /** Whether an interrupted run left work that no finding names. */
  isUnfinished?(context: RemedyContext): boolean;
  /** What the editor offers for a flag's value. Absent: the user types it. */
  choices?(flag: string, target: KubeObject): string[];
}

/** The default export of a pack's `remedies/index.ts`. */
export interface PackRemedies {
  remedies?: readonly Remedy[];
  /** A name for targets that share one journal and one lock, even once they are gone. */
  journalKey?(target: Ref): string | undefined;
  /** The operator that rewrites an object which names no owner, to begin a sentence. */
  operatorOf?(object: KubeObject): string | undefined;
  /** For a preflight: what AWS would refuse this system's controllers when the target is deleted. */
  checkAws?(snapshot: Snapshot, target: Ref, openAws: RemedyInput['openAws']): Promise<CloudCheck>;
  /** What Uncordon and Unblock Drain must know of this system. */
  drains?: {
    needs(snapshot: Snapshot): Need[];
    underWay(snapshot: Snapshot): Drainer[];
    /** What would have to be read to rule out that it drains this node. */
    unread(snapshot: Snapshot, node: KubeObject): string[];
  };
  /** What Unpause must know of this system. */
  pauses?: {
    needs?(target: Ref): Need[];
    /** The objects that are unpaused together with this one. */
    members?(snapshot: Snapshot, object: KubeObject): KubeObject[];
    /** What `blockers` reads for one paused object. */
    needsOf?(object: KubeObject): Need[];
    /** Why its pause must stay. */
    blockers?(snapshot: Snapshot, object: KubeObject): string[];
    /** `staysPaused` says whether another object is paused and left so by the plan. */
    warnings?(snapshot: Snapshot, object: KubeObject, staysPaused: (other: KubeObject) => boolean): string[];
  };
  /** What Release Finalizer must know of this system. */
  finalizers?: {
    needs?(context: RemedyContext): Need[];
    /** Objects that may hold a cluster up although no finding names them. */
    holders?(snapshot: Snapshot, cluster: Ref): KubeObject[];
    /** By finalizer, the ids of what it would have deleted. Once the object is gone, nothing else records them. */
    leaks?: Readonly<Record<string, (object: KubeObject, snapshot: Snapshot) => Ref[]>>;
    /** What the journal keeps, so that a later remedy can find what was abandoned. */
    memory?(snapshot: Snapshot, object: KubeObject, finalizer: string): Plan['memory'];
  };
}
