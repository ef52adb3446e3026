// What Refloat says about a manifest file, as plain data for the CLI and the editor. All text in it is plain text.
import type { Ref } from './ref';
import type { Health, RemedyOffer, Severity } from './report';
import type { SourceId } from './source-id';

/** Counted from 0, in UTF-16 units, as editors count. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface TextEdit {
  range: Range;
  text: string;
}

export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

/** An object of one of the open clusters and dumps. */
export interface Located {
  source: SourceId;
  ref: Ref;
  site?: string;
}

/** A broken lint rule, or a finding on an object that the file holds. */
export interface Problem {
  origin: 'lint' | 'finding';
  range: Range;
  code: string;
  severity: Severity;
  message: string;
  fixes: QuickFix[];
  /** A finding's chain, from the symptom to the cause. */
  related?: (Located & { text: string })[];
}

export interface Hint {
  position: Position;
  label: string;
  detail: string;
}

export type LensAction =
  | { type: 'open'; target: Located }
  | { type: 'why'; target: Located }
  | { type: 'reconcile'; target: Located }
  | { type: 'follow' | 'preflight'; target: Located }
  | { type: 'remedy'; offer: RemedyOffer; source: SourceId; site?: string }
  | { type: 'choose'; key: string; choices: Located[] };

export interface Lens {
  line: number;
  title: string;
  state?: Health | 'not-found' | 'forbidden' | 'stale' | 'unread' | 'ambiguous';
  tooltip?: string;
  action?: LensAction;
}

export interface Hover {
  range: Range;
  title: string;
  text?: string;
  facts: { label: string; text: string }[];
}

/** Where a reference leads: to a live object, or to a place in the same file. */
export type Definition = { origin: Range } & ({ target: Located } | { range: Range });

export interface Annotations {
  problems: Problem[];
  hints: Hint[];
  lenses: Lens[];
}

export interface LintResult {
  version: 1;
  /** Line and column count from 1. */
  problems: { path: string; line: number; column: number; code: string; severity: Severity; message: string }[];
  /** What became of each file, so that "no problems" is never mistaken for "checked". */
  files: LintedFile[];
}

export interface LintedFile {
  path: string;
  state: 'checked' | 'skipped' | 'unreadable';
  /** Why it was not checked, or what had to be overlooked to read it. */
  notes: string[];
}

/** Offsets into a text, the end excluded. */
export interface Span {
  start: number;
  end: number;
}
