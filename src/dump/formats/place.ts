// What a file's place in a collector's layout says about it. Paths have forward slashes.
import { at, isFields } from '../../model/field';
import type { LogId } from '../../model/log';
import type { KubeObject } from '../../model/object';
import type { GroupKind } from '../../model/ref';
import type { TimeMark } from '../clock';

/** A file or folder that a collector keeps for one kind in one namespace. */
export interface Shelf {
  /** All of the kind; all of it only if the server's own list is there; or one object. */
  holds: 'list' | 'typed-list' | 'one';
  /** Empty for cluster-scoped kinds. */
  namespace: string;
  group: string;
  plural: string;
  kind?: string;
}

/** What a path tells of a log. */
export interface LogPlace extends Partial<LogId> {
  /** A file name that may begin with a Pod's name. */
  stem?: string;
  /** It holds several containers' logs, each under a heading. */
  joined?: boolean;
}

/** What a collector wrote about its own work. */
export type Note =
  | { type: 'time'; mark: TimeMark }
  | { type: 'alert'; alert: KubeObject }
  | { type: 'failed'; shelf: Shelf; error: string }
  | { type: 'counted'; kind: GroupKind; count: number };

/** Makes an object of what a collector wrote in its place. `index` is its position in the file. */
export type Repair = (value: unknown, index: number) => unknown;

export interface Place {
  /** The folder whose layout it is in. All that is laid out there is of one cluster. */
  root?: string;
  /** The folder that a collector wrote, with whatever else it put there. */
  collection?: string;
  shelf?: Shelf;
  /** The namespace that a typed list here is the whole of. */
  listed?: string;
  /** `hypershift dump` went through this namespace. */
  swept?: string;
  repair?: Repair;
  log?: LogPlace;
  mark?: TimeMark;
  /** Set for a file that holds no objects. */
  notes?: (text: string) => Note[];
}

/** Go's typed clients leave an object's kind out, and collectors write what they were given. */
export function withKind(apiVersion: string, kind: string): Repair {
  return (value) => (isFields(value) && !value.kind && at(value, 'metadata') ? { ...value, apiVersion, kind } : value);
}
