import type { ContainerLog } from './log';
import type { KubeObject } from './object';
import type { GroupKind, Ref } from './ref';
import type { Gap } from './report';

/** Only `complete` proves that an object is missing. */
export type Coverage = 'complete' | 'forbidden' | 'stale' | 'not-collected';

export interface StatedCoverage extends GroupKind {
  namespace?: string;
  name?: string;
  coverage: Coverage;
}

/** One cluster's objects and logs, as far as they were read. Cluster-scoped objects are in namespace `''`. */
export interface Snapshot {
  get(kind: GroupKind, namespace: string | undefined, name: string): KubeObject | undefined;
  resolve(ref: Ref): KubeObject | undefined;
  /** Without a namespace: in all of them. The same array, until one of its objects changes. */
  list(kind: GroupKind, namespace?: string): readonly KubeObject[];
  /** As `list`, without what a dump has left unparsed because nothing in it can be in trouble. */
  mayBeInTrouble(kind: GroupKind): readonly KubeObject[];
  inNamespace(namespace: string): readonly KubeObject[];
  mayBeInTroubleIn(namespace: string): readonly KubeObject[];
  kinds(): readonly GroupKind[];
  namespaces(): readonly string[];
  /** With a name: of that one object, which may have been read alone. */
  coverage(kind: GroupKind, namespace?: string, name?: string): Coverage;
  /** Every coverage that the source has stated. */
  coverages(): readonly StatedCoverage[];
  /** Without a Pod: of the whole namespace, or of all. Logs that came with no Pod's name are in namespace `''`. */
  logs(namespace?: string, pod?: string): readonly ContainerLog[];
  /** Where a dump held the object. */
  origin(ref: Ref): Origin | undefined;
  /** What the source could not read: a cut file, a forbidden kind, a dead link. */
  gaps(): readonly Gap[];
  /** Rises when the namespace's objects or logs change, or any coverage does. Without a namespace: when anything does. */
  revision(namespace?: string): number;
  /** Nothing when that revision is too long ago to tell. */
  changesSince(revision: number): readonly Change[] | undefined;
}

export type Change =
  | { type: 'object'; kind: GroupKind; namespace: string; name: string }
  | { type: 'coverage'; kind: GroupKind; namespace?: string }
  | { type: 'logs'; namespace: string }
  | { type: 'gaps' };

export interface Origin {
  path: string;
  line?: number;
}
