// What passes between the editor and the engine's process. Everything here is plain data.
import type { LoginPrompt } from '../../kube/login-prompts';
import type { LinkState, SourceOrigin } from '../../model/source';
import type { RowPatch } from '../../present/rows/row';

export const NOTHING_OPEN = 'No cluster or dump is open. Connect, or open a dump, first.';

/** The titles of the lenses above a plan, which its text refers to. */
export const PLAN_LENSES = {
  profiles: 'Choose AWS Profiles…',
  vouch: 'Vouch for an Account…',
  keep: 'Keep a Resource…',
  optIn: 'Opt In…',
} as const;

/** What a tab, a panel or a plan remembers of the source that it belongs to. */
export interface SourceId {
  /** Its whole identity. Compare this, and never the name. */
  key: string;
  /** The context, the dump's file name, or "demo". */
  name: string;
}

export interface OpenSource extends SourceId {
  origin: SourceOrigin;
  link: LinkState;
}

export interface EngineEvents {
  /** After each diagnosis, and when the source is replaced. */
  change: { source?: OpenSource; alarms: number };
  rows: RowPatch[];
  login: LoginPrompt;
}

/** A service method's second parameter. */
export interface Call<Progress = string> {
  signal: AbortSignal;
  progress: (update: Progress) => void;
}

export interface CallOptions<Progress = string> {
  signal?: AbortSignal;
  onProgress?: (update: Progress) => void;
}

export type ToEngine =
  { type: 'call'; id: number; service: string; method: string; input: unknown } | { type: 'cancel'; id: number };

export type EngineEvent = {
  [Name in keyof EngineEvents]: { type: 'event'; name: Name; payload: EngineEvents[Name] };
}[keyof EngineEvents];

export type FromEngine =
  | { type: 'result'; id: number; value: unknown }
  | { type: 'failure'; id: number; message: string; /** Absent for a `UserError`. */ stack?: string }
  | { type: 'progress'; id: number; update: unknown }
  | EngineEvent;

type RemoteMethod<Method> = Method extends (...parameters: infer Parameters) => infer Result
  ? (
      input: Parameters extends [] ? void : Parameters[0],
      options?: CallOptions<Parameters extends [unknown, Call<infer Progress>] ? Progress : never>,
    ) => Promise<Awaited<Result>>
  : never;

/** A service as the editor calls it. */
export type Remote<Service> = { readonly [Name in keyof Service]: RemoteMethod<Service[Name]> };
