import type { Fields } from './field';
import { refLabel, type Ref } from './ref';
import type { Finding, NextStep } from './report';
import type { SourceOrigin } from './source';

/** Where a step acts: a server by its URL, or a cloud account by its id. */
export interface Scope {
  type: 'kubernetes' | 'aws' | 'alibaba';
  id: string;
  region?: string;
  /** How it is reached, for the user to check: the profile, the caller, a custom endpoint. */
  via?: string;
}

/** One write, or one wait, as plain data. */
export interface Step {
  /** The same in every plan that holds this step, so that a journal finds it again. */
  id: string;
  description: string;
  reason: string;
  resource: Ref;
  /** What people call the resource, where its `name` is an id. */
  label?: string;
  scope: Scope;
  operation: string;
  args: Fields;
  /** The step is done once its operation observes this. */
  goal: 'present' | 'absent';
  /** The steps that must have reached their goals first. */
  after: string[];
  /** The steps that must have ended first, however they ended. */
  follows?: string[];
  irreversible: boolean;
  /** Not safe to repeat: an intent in the journal with no outcome blocks it. */
  once?: boolean;
  /**
   * Why "not found" in this scope means gone. Without it, a cloud resource counts as gone only if this run or an
   * earlier one saw it there.
   */
  scopeProof?: string;
  /** Milliseconds for which a controller may reach the goal by itself, before the write. */
  grace?: number;
  /** Milliseconds for which the goal must last. */
  hold?: number;
  /** Milliseconds to wait for the goal, or for a dependency to clear. A run's timeout replaces it in a pure wait. */
  patience?: number;
  diff?: string;
  /** Who must hear of it once it is done, and of what. */
  tell?: string;
}

export interface Leftover {
  resource: Ref;
  /** What people call it, where its `name` is an id. */
  label?: string;
  reason: string;
}

/** By name first, then whatever tells it from a namesake: `DomainRecord api.dev.example.com (9007)`. */
export function resourceText({ resource, label }: Pick<Leftover, 'resource' | 'label'>): string {
  const { kind, namespace, name } = resource;
  if (!label) return refLabel(resource);
  if (name.startsWith(label)) return `${kind} ${name}${namespace ? ` (in ${namespace})` : ''}`;
  return `${kind} ${label} (${namespace ? `${namespace}/` : ''}${name})`;
}

export interface Plan {
  title: string;
  target: Ref;
  /** What the user types to confirm. */
  confirmName: string;
  /** Runs with one subject share a journal and a lock. By default it is the first scope and the target. */
  subject?: string;
  scopes: Scope[];
  steps: Step[];
  /** Seen, and deliberately left. */
  kept: Leftover[];
  /** Kept too, because nothing proves whose it is. */
  unknown: Leftover[];
  /** The cluster's, and no step removes it. */
  leaked: Leftover[];
  /** What is so, and needs no care: why there is nothing to do, or how an earlier run ended. */
  notes?: string[];
  /** What to do by hand where no step can. */
  nextSteps?: NextStep[];
  /** To read before confirming. */
  warnings: string[];
  /** Why the plan cannot be applied at all. */
  blockers: string[];
  /** What stays undone even if every step succeeds. The steps are run, and the outcome is blocked. */
  unfinished?: string[];
  /** Facts that a later run needs once their source is gone. They are journalled before the first write. */
  memory?: Fields;
}

export interface Sighting {
  resource: Ref;
  scope: Scope;
}

/** What earlier runs on one subject wrote down. */
export interface Recollection {
  /** Each key as the latest `Plan.memory` that held it. */
  memory: Fields;
  /** Where each cloud resource was seen. */
  sightings: Sighting[];
  /** The ids of the steps that were verified. */
  reached: string[];
  /** By step id: a write that the service accepted, or one that was about to be sent and has no known answer. */
  writes: Readonly<Record<string, 'accepted' | 'unanswered'>>;
}

/** What the planner saw. A controller may delete it before the plan is applied, and that must not read as the wrong account. */
export function sightingsIn({ steps }: Plan): Sighting[] {
  return steps.flatMap(({ resource, scope, scopeProof }) => (scopeProof ? [{ resource, scope }] : []));
}

export function scopeKey({ type, id, region }: Scope): string {
  return `${type}/${id}/${region ?? ''}`;
}

export function emptyPlan(title: string, target: Ref): Plan {
  const lists = { steps: [], kept: [], unknown: [], leaked: [], warnings: [], blockers: [] };
  return { title, target, confirmName: target.name, scopes: [], ...lists };
}

export type StepState = 'planned' | 'done' | 'skipped' | 'blocked' | 'failed';

export interface StepResult extends Pick<
  Step,
  'id' | 'description' | 'resource' | 'label' | 'reason' | 'irreversible' | 'diff' | 'scope' | 'after' | 'tell'
> {
  state: StepState;
  detail?: string;
  /** Its write was sent, and may have taken effect, but was not seen to. The state is `blocked` or `failed`. */
  unverified?: true;
  /** `absent` for a step that removes something. */
  goal: Step['goal'];
}

export function isReached({ state }: Pick<StepResult, 'state'>): boolean {
  return state === 'done' || state === 'skipped';
}

/** A step's state as it is shown. */
export function stateText({ state, unverified }: { state: string; unverified?: true }): string {
  return unverified ? 'sent, not verified' : state;
}

export interface PlanResult {
  version: 1;
  planId: string;
  outcome: 'previewed' | 'done' | 'blocked' | 'failed';
  title: string;
  target: Ref;
  /** The cluster that the target is a part of. Its name confirms the plan too. */
  cluster?: Ref;
  confirmName: string;
  /** What the plan was made from. Absent for a plan that reads no cluster. */
  origin?: SourceOrigin;
  /** The journal's name for the run. Absent where nothing was tried. */
  runId?: string;
  /** Why it was run, in the user's words, such as a ticket. */
  reason?: string;
  /** The login that ran it. */
  by?: string;
  /** The findings that it answers, as they stood before it. */
  answers?: Pick<Finding, 'code' | 'summary' | 'cause'>[];
  /** Why the run stopped before its steps had ended: a cancel, the timeout, or a journal that cannot be written. */
  interrupted?: string;
  scopes: Scope[];
  steps: StepResult[];
  /** With the unknown resources, which are kept too. */
  kept: Leftover[];
  unknown: Leftover[];
  leaked: Leftover[];
  notes: string[];
  nextSteps: NextStep[];
  warnings: string[];
  blockers: string[];
}

/** What a user may type to apply a plan. The first is the one to ask for. */
export function confirmingNames({ cluster, confirmName }: PlanResult): [string, ...string[]] {
  return cluster ? [cluster.name, confirmName] : [confirmName];
}

export type PlanProgress =
  | { type: 'note'; message: string }
  | {
      type: 'step';
      id: string;
      description: string;
      state: StepState | 'running' | 'waiting';
      detail?: string;
      unverified?: true;
    };
