import type { RefusalCause } from '../../model/driver';
import type { Fields } from '../../model/field';
import type { PlanResult, Scope, Step, StepState } from '../../model/plan';
import type { Ref } from '../../model/ref';
import type { Asked } from '../request';

/** Rises when a reader of the old format would misread the new one. See docs/journal.md. */
export const JOURNAL_VERSION = 1;

export type JournalEntry =
  | { type: 'run'; version: number; subject: string; plan: PlanResult; steps: Step[]; memory?: Fields; asked?: Asked }
  | { type: 'seen'; resource: Ref; scope: Scope }
  | { type: 'intent'; step: string; before?: unknown }
  | { type: 'answer'; step: string; refused?: RefusalCause; message?: string }
  | { type: 'step'; step: string; state: StepState; detail?: string; unverified?: true }
  | { type: 'end'; result: PlanResult };

export type TimedEntry = JournalEntry & { time: string };

export interface JournalWriter {
  readonly runId: string;
  /** Throws for a `run` or an `intent` that is not on disk, since no write may follow one. */
  append(entry: JournalEntry): void;
}
