import type { Ref } from '../model/ref';
import type { FlagValues } from '../model/remedy';
import type { RemedyId } from '../model/report';
import type { SourceOrigin } from '../model/source';
import type { TeardownRequest } from '../model/teardown';

export interface FixRequest {
  type: 'fix';
  remedy: RemedyId;
  /** The cluster, or the object that the remedy acts on. */
  target: Ref;
  /** As `Finding.site` has it. */
  site?: string;
  /** Those that the remedy declares. */
  flags?: FlagValues;
}

export interface ReconcileRequest {
  type: 'reconcile';
  target: Ref;
  site?: string;
}

export interface UndoRequest {
  type: 'undo';
  runId: string;
  /** That of the run. */
  target: Ref;
  site?: string;
}

/** What the journal keeps of how a run was asked for, so that it can be planned again. */
export interface Asked {
  request: PlanRequest;
  awsProfiles?: readonly string[];
}

/** Plain data, so that it can cross from the editor to the engine. */
export type PlanRequest = (FixRequest | ReconcileRequest | TeardownRequest | UndoRequest) & {
  /** Of an earlier run in a guest, to which no trail may lead any more. */
  inGuest?: SourceOrigin;
};
