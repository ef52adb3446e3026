import type { Driver } from '../model/driver';
import type { Plan, PlanProgress, PlanResult, Recollection } from '../model/plan';
import type { Pace } from './run/pace';
import type { Session } from '../model/session';
import type { RemedyContext } from '../rules/remedies/context';
import type { RemedyInput } from '../rules/remedies/remedy';
import type { PlanConnection } from './plan-connection';

export interface PlanOptions {
  /** Each step uses the profile whose account holds its resource. None: the SDK's usual chain. */
  awsProfiles?: readonly string[];
  /** None was given, so any are the config file's. */
  areProfilesDefault?: boolean;
  /** The accounts that the user vouches for: "not found" there counts as gone. */
  awsAccounts?: readonly string[];
  /** Names of contexts that must not be written to; `*` and `?` are wildcards. */
  readOnlyContexts?: readonly string[];
  /** Dry-run the writes now, and block the plan if one is refused. Applying always does so again. */
  dryRun?: boolean;
  /** Milliseconds that a controller gets to release its finalizer, or to revert a patch. */
  grace?: number;
  /** The run's, in milliseconds. A short one also shortens the wait for a cloud that does not answer. */
  timeout?: number;
  /** As the session was opened with, so that planning again judges ages alike. */
  now?: number;
  stateDir?: string;
  pace?: Partial<Pace>;
  signal?: AbortSignal;
  onProgress?: (progress: PlanProgress) => void;
}

export interface PlanningContext {
  /** Absent for a request that reads no cluster. Good only until the planner returns: drivers use `live`. */
  session?: Session;
  /** Absent for a dump. */
  live?: Omit<PlanConnection, 'close'>;
  /** How a remedy reads a cloud. The write ports of the accounts that it opens go to `drivers`. */
  cloud?(
    planning: PlanningContext,
    context: RemedyContext,
    drivers: Driver[],
  ): Pick<RemedyInput, 'openAws' | 'obstaclesTo'>;
  options: PlanOptions;
  signal: AbortSignal;
  /** Pass the `Plan.subject` that the plan will have. */
  recall(subject: string): Promise<Recollection>;
}

export interface Planned {
  plan: Plan;
  /** One scope may have several, each with operations of its own. */
  drivers: Driver[];
  /** Why it may be read but not applied. */
  refusal?: string;
  /** Looks again after the last step, however it ended, and gives the lists that replace the plan's. */
  conclude?(
    result: PlanResult,
    signal: AbortSignal,
  ): Promise<Partial<Pick<PlanResult, 'kept' | 'unknown' | 'leaked' | 'warnings' | 'nextSteps' | 'notes'>>>;
}

/** Called for the preview, and again under the lock just before the first write. It only reads. */
export type Planner<Request> = (request: Request, context: PlanningContext) => Promise<Planned>;
