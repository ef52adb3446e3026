import { textAt } from './field';
import type { GuestOrigin } from './guest';
import type { GroupKind } from './ref';
import type { Snapshot } from './snapshot';

/** The fields of a Pod that a server can select by, and that rules do. */
export const SELECTABLE = ['status.phase', 'spec.nodeName'] as const;

export interface FieldValue {
  field: (typeof SELECTABLE)[number] | 'metadata.name';
  value: string;
}

export function fieldSelectorOf({ field, value }: FieldValue): string {
  return `${field}=${value.replace(/[\\,=]/g, '\\$&')}`;
}

export function hasFieldValue(object: unknown, { field, value }: FieldValue): boolean {
  return textAt(object, ...field.split('.')) === value;
}

/** Something that pure code would read if it were there. */
export type Need =
  /**
   * One kind, in a namespace or everywhere; with a name, that object alone. Of a Secret, only its metadata.
   * With `having`, those in every namespace that it selects.
   */
  | { type: 'objects'; kind: GroupKind; namespace?: string; name?: string; having?: FieldValue }
  /** A resource that a message names by its plural, where the kind is not known. */
  | { type: 'resource'; group: string; plural: string; namespace?: string }
  | { type: 'logs'; namespace: string; pod: string };

export function needKey(need: Need): string {
  const namespace = need.namespace ?? '';
  if (need.type === 'logs') return `logs/${namespace}/${need.pod}`;
  if (need.type === 'resource') return `resource/${need.group}/${need.plural}/${namespace}`;
  return `objects/${need.kind.group}/${need.kind.kind}/${namespace}/${need.name ?? ''}${need.having ? `?${fieldSelectorOf(need.having)}` : ''}`;
}

export type SourceOrigin =
  /** `kubeconfig`: the files that define the context. Older journals lack it. A guest has its management cluster's context. */
  | {
      type: 'cluster';
      context: string;
      server: string;
      user: string;
      kubeconfig?: readonly string[];
      guest?: GuestOrigin;
    }
  | { type: 'dump'; paths: string[]; capturedAt?: number };

/** The moment that ages are judged against, and how well it is known. */
export interface Clock {
  now: number;
  /**
   * A `guessed` time is only a lower bound: it can prove that something is overdue, never that it is young.
   * With a `relative` one, ages are right and there is no date.
   */
  source: 'server' | 'given' | 'recorded' | 'guessed' | 'relative';
  /** What it was taken from, to follow the word "from": "the timestamp file". */
  basis: string;
  /** How far this machine's clock is ahead of the server's, where that is far enough to say. */
  skew?: number;
}

export type LinkState = { state: 'loading' } | { state: 'current' } | { state: 'stale'; since: number; reason: string };

/** A kind as the server, a CRD or a system names it. */
export interface KindNames extends GroupKind {
  plural: string;
  shortNames?: readonly string[];
  namespaced: boolean;
  /** As a server serves it, the preferred one first. */
  apiVersions?: readonly string[];
}

/** One cluster, live or from files. */
export interface Source {
  readonly name: string;
  readonly origin: SourceOrigin;
  readonly snapshot: Snapshot;
  link(): LinkState;
  clock(): Clock;
  /** Settles once the first read is whole. Rejects with a `UserError` when there is nothing to read. */
  readonly loaded: Promise<void>;
  /**
   * Reads into the snapshot what is needed and not there yet; what cannot be read becomes coverage or a gap.
   * Each call gives all that is needed now: a followed source keeps that current, and in time drops the rest.
   */
  satisfy(needs: readonly Need[]): Promise<void>;
  /** The kinds that the source itself knows of: by discovery, or from a dump's folders. */
  kindNames(): readonly KindNames[];
  /** A log's redacted text around a line, or its end, by `ContainerLog.path`. */
  logText(path: string, aroundLine?: number): Promise<{ firstLine: number; lines: string[] }>;
  /** Called after the snapshot or the link changes. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  close(): void;
}
