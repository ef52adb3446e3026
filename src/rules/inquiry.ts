import type { ContainerLog } from '../model/log';
import { ownersOf, type KubeObject } from '../model/object';
import type { GroupKind } from '../model/ref';
import type { FieldValue } from '../model/source';
import type { Pause, State } from './hooks';
import type { Message, ObjectError } from './message';
import type { FinalizerSpec } from './pack';

export interface Controller {
  name: string;
  /** Its Deployments, or its Pods where those are all that is known. Empty if it was not found. */
  workloads: readonly KubeObject[];
  pods: readonly KubeObject[];
  state: 'running' | 'down' | 'missing' | 'unknown';
  /** Picked by a likeness of names. */
  guessed?: boolean;
}

/** A way to find objects by what they say, such as their owner's name. Declare it once: it is known by its identity. */
export interface Index {
  name: string;
  /** With a kind, that kind is asked of the source. Without, it covers whatever has been seen. */
  kind?: GroupKind;
  keysOf: (object: KubeObject) => readonly string[];
}

export const BY_OWNER: Index = { name: 'owned', keysOf: (object) => ownersOf(object).map(({ name }) => name) };

/**
 * All that a rule may know beyond its object. Each read is recorded, so that a live source fetches what is asked for
 * and an answer is worked out again only when something that it read has changed. For the same reason there is no clock.
 */
export interface Inquiry {
  get(kind: GroupKind, namespace: string | undefined, name: string | undefined): KubeObject | undefined;
  list(kind: GroupKind, namespace?: string): readonly KubeObject[];
  /** In every namespace, of a kind that is too many to list whole. */
  having(kind: GroupKind, field: FieldValue['field'], value: string): readonly KubeObject[];
  /** By the plural, as messages name kinds. With a name, that object alone. */
  resources(group: string, plural: string, namespace?: string, name?: string): readonly KubeObject[];
  logs(pod: KubeObject): readonly ContainerLog[];
  /** The objects of a namespace that have this key. Find relatives so, since hundreds of clusters may share a namespace. */
  lookUp(index: Index, namespace: string | undefined, key: string): KubeObject[];

  /** These four ask the source for nothing. */
  seenOne(kind: GroupKind, namespace: string | undefined, name: string | undefined): KubeObject | undefined;
  seen(kind: GroupKind, namespace?: string): readonly KubeObject[];
  seenIn(namespace: string): readonly KubeObject[];
  /** The logs that speak of this name, and those of no known Pod. */
  seenLogs(name: string): readonly ContainerLog[];
  /** Whether every object of the kind was read, so that absence counts. */
  isComplete(kind: GroupKind, namespace?: string): boolean;
  /** It is forbidden or out of date, as opposed to not collected. */
  isHidden(kind: GroupKind, namespace?: string): boolean;
  /** Proven not to exist, as opposed to not seen. */
  isAbsent(kind: GroupKind, namespace: string | undefined, name: string): boolean;

  /** Notes a check that what was read does not allow. */
  couldNotCheck(what: string): void;

  hasLasted(since: number | undefined, duration: number): boolean;
  age(since: number): string;
  /** One of the time limits of the object's kind. */
  limit(object: KubeObject, name: string): number;
  isClusterScoped(kind: GroupKind): boolean;

  state(object: KubeObject): State;
  isTroubled(object: KubeObject): boolean;
  pause(object: KubeObject): Pause | undefined;
  /** The most telling first. */
  errors(object: KubeObject): readonly ObjectError[];
  /** What its controller has lately logged that it waits for, the latest first. */
  waitsOf(object: KubeObject): readonly Message[];
  controller(object: KubeObject, finalizer?: string): Controller | undefined;
  finalizer(object: KubeObject, name: string): FinalizerSpec | undefined;
  /** What stands under it in the tree, where a pack says. */
  members(object: KubeObject): readonly KubeObject[];
  clusterOf(object: KubeObject): KubeObject | undefined;
}
