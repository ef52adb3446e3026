import type { GroupKind } from '../../model/ref';
import type { Severity } from '../../model/report';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import type { Change } from '../../manifests/edit';
import type { Manifest, Path } from './manifest';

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

export interface Surroundings {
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
  check(manifest: Manifest, around: Surroundings): Iterable<Violation>;
  /** What it would read of a selected cluster. */
  needs?(manifest: Manifest): Need[];
}

export function setTo(path: Path, to: string): Fix {
  return { title: `Change to "${to}"`, change: { set: path, to } };
}
