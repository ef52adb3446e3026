import type { GroupKind } from '../../model/ref';
import type { Severity } from '../../model/report';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import type { Manifest, Path } from './manifest';
import type { Fields } from '../../model/field';

export type Change =
  { set: Path; to: unknown } | { append: Path; items: unknown[] } | { rename: Path; to: string } | { remove: Path };

export interface Fix {
  title: string;
  change: Change;
}

export interface Violation {
  path: Path;
  message: string;
  /** Where it differs from the rule's. */
  severity?: Severity;
  fixes?: Fix[];
}

export interface LintContext {
  /** Everything that is linted in this run, and so gets problems of its own. */
  linted: readonly Manifest[];
  /** The manifests of the folder's other files. */
  nearby: readonly Manifest[];
  /** The selected cluster or dump. */
  snapshot?: Snapshot;
}

export interface Rule {
  /** Stable, and a heading of docs/lint.md. */
  code: string;
  severity: Severity;
  /** Absent where `appliesTo` alone decides. */
  kinds?: readonly GroupKind[];
  appliesTo?(manifest: Manifest): boolean;
  check(manifest: Manifest, around: LintContext): Iterable<Violation>;
  /** What it would read of a selected cluster. */
  needs?(manifest: Manifest): Need[];
}

export function setTo(path: Path, to: string): Fix {
  return { title: `Change to "${to}"`, change: { set: path, to } };
}

/** A file that is no Kubernetes object, and so is on no server. */
export interface FileKind extends GroupKind {
  fileName: RegExp;
  /** Whether a document with no `kind` is one. */
  matches(value: Fields, hasFileName: boolean): boolean;
}

/** The default export of a pack's `lint.ts`. */
export interface PackLint {
  rules: readonly Rule[];
  /** An object of these that is misspelt or has no name is an error: it would pass as if its rules had been checked. */
  kinds?: readonly GroupKind[];
  files?: readonly FileKind[];
  /** The kinds that its rules look for in the folder's other files. */
  nearby?: readonly GroupKind[];
  /** Each is shown after the value at its path. */
  hints?(manifest: Manifest): { path: Path; label: string; detail: string }[];
}
