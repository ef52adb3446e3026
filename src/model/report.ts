import type { GuestVisit } from './guest';
import type { Ref } from './ref';

export type Health = 'healthy' | 'progressing' | 'stuck' | 'failed' | 'unknown';
export type Severity = 'error' | 'warning' | 'info';

export interface Report<F = Finding, W = Waiting> {
  version: 1;
  time: ReportTime;
  /** Worst first. */
  clusters: ClusterSummary[];
  /** The likeliest root cause first. */
  findings: F[];
  /** Under way, and not shown to be overdue. */
  waiting: W[];
  /** Objects that report trouble which nothing above waits on. */
  otherTrouble: (Ref & { site?: string; context?: string })[];
  gaps: Gap[];
  /** Set where the findings are what would hold an operation that has not begun. */
  preflight?: PreflightScope;
  /** The baseline's findings that are shown to be over. */
  cleared?: Finding[];
  /** The baseline's findings that are not reported now, but may only be out of sight. */
  notRechecked?: Finding[];
  /** These have left `findings`. */
  silenced?: Finding[];
  /** The silences that have ended, or match nothing. */
  unusedSilences?: (Silence & { state: 'ended' | 'unmatched' })[];
}

/** It holds for a finding that matches all of `id`, `code`, `cluster` and `context` that it has. */
export interface Silence {
  reason: string;
  id?: string;
  code?: string;
  cluster?: string;
  context?: string;
  /** RFC 3339. */
  until?: string;
  path: string;
  line: number;
}

export type Operation = 'delete' | 'upgrade';

export interface PreflightScope {
  operation: Operation;
  target: Ref;
  /** Of a deletion: what goes with the target, and what they refer to that does not. */
  goes: Ref[];
  stays: Ref[];
}

/** What ages are judged against. */
export interface ReportTime {
  now: string;
  source: 'server' | 'given' | 'recorded' | 'guessed' | 'relative';
  /** What it was taken from. */
  basis: string;
  /** How far this machine's clock is ahead of the server's, where that is far. */
  skewSeconds?: number;
}

/** The parts of what is said of a finding or a wait. */
export interface Account {
  /** What is held up, and how: "has been deleting for 26h". */
  stuck?: { ref: Ref; symptom: string };
  /** One sentence on the cause, without its full stop. */
  statement?: string;
  /** A controller's own words, which follow the statement. */
  quote?: string;
  /** Where in the quote the words are that gave it its class. */
  quoteAt?: number;
}

export interface Waiting extends Account {
  /** Where several contexts were read. */
  context?: string;
  ref: Ref;
  on: Ref[];
  since?: string;
  /** In place of `since`, where pasted text gave an age and no date. */
  ageSeconds?: number;
  /** The account as a whole. */
  text: string;
  cluster?: Ref;
  /** Nothing shows how long it has waited, so it may be stuck. */
  mayBeOverdue?: true;
  /** What held it up has just ended, and its controller has yet to notice. */
  catchingUp?: true;
  /** What could not be looked at, and might have shown a cause. */
  notChecked?: string[];
  site?: string;
}

export interface ClusterSummary {
  /** Where several contexts were read. */
  context?: string;
  ref: Ref;
  phase: string;
  health: Health;
  /** When the phase began. */
  since?: string;
  /** In place of `since`, where pasted text gave an age and no date. */
  ageSeconds?: number;
  conditions: JudgedCondition[];
  /** All its errors and warnings are silenced, so its health does not make the verdict. */
  silenced?: true;
  /** Which of several clusters in one dump holds it. Absent for the first. */
  site?: string;
}

export interface JudgedCondition {
  type: string;
  status: string;
  ok: boolean;
  /** Refloat worked it out; no controller reported it. */
  computed?: boolean;
  reason?: string;
  message?: string;
  since?: string;
  /** In place of `since`, where pasted text gave an age and no date. */
  ageSeconds?: number;
}

export interface Finding extends Account {
  /** Where several contexts were read. */
  context?: string;
  /** The same for the same trouble from run to run, and unique within a context. */
  id: string;
  code: string;
  /** Its code in two or three words. */
  title: string;
  severity: Severity;
  /** The account as a whole. */
  summary: string;
  cluster?: Ref;
  cause: Ref;
  /** From the symptom to the cause. */
  chain: Ref[];
  affected: Ref[];
  /** The most telling first. */
  evidence: Evidence[];
  remedies: RemedyOffer[];
  /** What to do by hand. A command is safely quoted. */
  nextSteps?: NextStep[];
  /** What could not be looked at, and so what to collect. */
  notChecked?: string[];
  /** The winner, then those that lost. JSON has it with --explain. */
  ranking?: { cause: Ref; code: string; reason: string }[];
  guest?: GuestVisit;
  /** Against a baseline. */
  change?: 'new' | 'same' | 'changed';
  silencedBy?: Silence;
  site?: string;
}

/** What the search gives. It is put into words when it is shown. */
export type BareFinding = Omit<Finding, 'summary' | 'evidence'> & { evidence: Fact[] };
export type BareWaiting = Omit<Waiting, 'text'>;
/** Evidence before it is worded. */
export type Fact = Omit<Evidence, 'text'>;

export interface Evidence {
  type: 'condition' | 'status' | 'event' | 'log' | 'field' | 'inference';
  text: string;
  /** A `field` or an `inference`, in its pack's words. */
  note?: string;
  /** The source's own words. */
  quote?: string;
  condition?: { type: string; status: string };
  /** Of the condition or the event. */
  reason?: string;
  /** How often it was said. */
  count?: number;
  ref?: Ref;
  /** The key in `ref` that shows it. */
  field?: (string | number)[];
  /** A log's `ContainerLog.path`, with the line in it. */
  path?: string;
  line?: number;
  /** As `Ref.guest`, for that log. */
  guest?: string;
  time?: string;
  /** In place of `time`, where pasted text gave an age and no date. */
  ageSeconds?: number;
  /** Concluded from other facts, not read. */
  inferred?: boolean;
}

/** As a pack declares it. */
export type RemedyId = string;

export interface RemedyOffer {
  id: RemedyId;
  title: string;
  target: Ref;
  /** For `release-finalizer`. */
  finalizer?: string;
  /** Previews it, on what was diagnosed. A session's report always has it. */
  command?: string;
  /** It abandons a duty. Nothing less forceful is left. */
  lastResort?: true;
  /** What a last resort leaves behind. */
  leaks?: string;
}

export interface NextStep {
  text: string;
  /** Upstream's page on it, or a runbook. */
  url?: string;
  command?: string;
  /** As `Ref.guest`, for what the command works on. */
  guest?: string;
}

export interface Gap {
  /** Where several contexts were read. */
  context?: string;
  reason: string;
  message: string;
  kind?: string;
  namespace?: string;
  path?: string;
  line?: number;
  /** A cluster, or its trouble, may be behind this gap, so "nothing found" is not "healthy". */
  hidesClusters?: boolean;
  site?: string;
}
