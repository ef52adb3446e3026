// What passes between the editor and the engine's process. Everything here is plain data.
import type { LoginPrompt } from '../../kube/login-prompts';
import type { LinkState, SourceOrigin } from '../../model/source';
import type { SourceId } from '../../model/source-id';
import type { RowPatch } from '../../present/rows/row';

export const NOTHING_OPEN = 'No cluster or dump is open. Connect, or open a dump, first.';

export const noLongerOpen = ({ name }: SourceId): string => `${name} is no longer open. Open it again first.`;

/** The titles of the lenses above a plan, which its text refers to. */
export const PLAN_LENSES = {
  profiles: 'Choose AWS Profiles…',
  vouch: 'Vouch for an Account…',
  keep: 'Keep a Resource…',
  optIn: 'Opt In…',
} as const;

export interface OpenSource extends SourceId {
  /** Its entry in the editor's list. That stays when a context comes to mean another server, and the key does not. */
  entry: string;
  origin: SourceOrigin;
  link: LinkState;
  /** How many findings are errors or warnings. */
  alarms: number;
  followsGuests: boolean;
}

export interface EngineEvents {
  /** After each diagnosis, and when a source comes or goes. */
  change: OpenSource[];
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
