import type { Scope, Step } from './plan';

export interface Observation {
  state: 'present' | 'absent' | 'unknown';
  detail?: string;
  /** The resource as it is, redacted, for the journal. */
  current?: unknown;
  /** An earlier write is taking effect (`deleting`), so wait, and do not act again. */
  settling?: boolean;
  /** The goal can no longer be reached, and `detail` says why: a hook failed, a patch was reverted. */
  hopeless?: boolean;
  /** Waiting is no use until someone acts, and `detail` says on what. The step ends as blocked. */
  stalled?: boolean;
}

export interface Operation {
  observe(step: Step, signal: AbortSignal): Promise<Observation>;
  /** Absent for a step that only waits. Throws a `Refusal` for what the service refuses. */
  act?(step: Step, signal: AbortSignal): Promise<void>;
  /** Asks whether the write is allowed without sending it, so a preview may. Throws a `Refusal`. */
  permission?(step: Step, signal: AbortSignal): Promise<void>;
  /** Checks permission, and dry-runs where that is safe. Stores nothing. Throws a `Refusal`. */
  check?(step: Step, signal: AbortSignal): Promise<void>;
}

/** What a service says beforehand of the writes that some steps need. */
export interface Rights {
  /** What it is sure to refuse. */
  refusal?: string;
  /** What it may refuse, or why it could not be asked. */
  doubt?: string;
}

/** The write port for one scope, whose identity the service itself has confirmed. */
export interface Driver {
  scope: Scope;
  operations: Readonly<Record<string, Operation>>;
  /** For a service that answers for many steps at once, and cannot try one. It passes over other scopes' steps. */
  rights?(steps: readonly Step[], signal: AbortSignal): Promise<Rights>;
}

/** `throttled`, `unavailable` and `dependency` are worth another try; the others are not. */
export type RefusalCause = 'throttled' | 'unavailable' | 'dependency' | 'denied' | 'changed' | 'invalid';

export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly why: RefusalCause,
    message: string,
  ) {
    super(message);
  }
}
