// Whether what a walk found is to be reported, and how gravely.
import { createdAt, deletingSince, isDeleting, keyOf, namespaceOf, type KubeObject } from '../model/object';
import type { Severity } from '../model/report';
import { isAtLeast, type Fault } from '../rules/fault';
import type { Resolution, Symptom } from '../rules/hooks';
import type { RecordingInquiry } from './inquiry';
import type { Look } from './inspection';
import { isClear, isConvincing } from './ranking';
import { mayBeOlder, renewsDates, startOf } from './state';
import { certaintyOf, NO_DOUBT, pathTo, type Candidate, type Visit } from './visits';
import { SETTLES_IN, settlingTime, walk, type Walk } from './walk';

/** How near an object is to what the user came for. */
export const CONCERNS = ['lifecycle', 'supporting', 'other'] as const;

/** Why one object is in trouble. */
export interface Explanation {
  start: KubeObject;
  cluster: KubeObject | undefined;
  best: Candidate;
  /** Absent where an audit found the fault. */
  walked?: Walk;
  severity: Severity;
  concern: (typeof CONCERNS)[number];
  chain: readonly KubeObject[];
  /** The keys of faults that are only another side of the same trouble. */
  outranks: ReadonlySet<string>;
  /** A controller calls the start's trouble a failure, and not just unfinished work. */
  isFailure: boolean;
  /** The time is a guess, and does not prove that the trouble has lasted. */
  isUndated?: boolean;
}

export function faultKey({ key, code, cause }: Fault): string {
  return key ?? `${code}/${keyOf(cause)}`;
}

function has(object: KubeObject, inquiry: RecordingInquiry, trait: 'final' | 'failure'): boolean {
  return inquiry.state(object).symptoms.some((symptom) => symptom[trait]);
}

function hasLasted(object: KubeObject, inquiry: RecordingInquiry, limit: (symptom: Symptom) => number): boolean {
  return inquiry
    .state(object)
    .symptoms.some((symptom) => symptom.final || inquiry.hasLasted(startOf(symptom, object), limit(symptom)));
}

/** Slow is not stuck: nothing is looked into in its first minutes. */
export function isWorthALook(object: KubeObject, inquiry: RecordingInquiry): boolean {
  if (renewsDates(object, inquiry.rulebook) && inquiry.state(object).symptoms.some(({ busy }) => !busy)) return true;
  return hasLasted(object, inquiry, ({ timeLimit }) => Math.min(timeLimit, SETTLES_IN.stopped));
}

export function isOverdue(object: KubeObject, inquiry: RecordingInquiry, stretch = 1): boolean {
  return hasLasted(object, inquiry, ({ timeLimit }) => timeLimit * stretch);
}

/** Work that was held up for long, and has just got going, is late but not stuck. */
function hasJustMoved({ object }: Visit, look: Look, inquiry: RecordingInquiry): boolean {
  const [began, { moved }] = [deletingSince(object) ?? createdAt(object), look(object)];
  if (moved === undefined || began === undefined) return false;
  return moved - began > 2 * SETTLES_IN.other && !inquiry.hasLasted(moved, SETTLES_IN.other);
}

/** The end of a wait that the walk met, if nothing else clearly holds the start up. */
export function resolutionOn({ visits, candidates: [best] }: Walk, look: Look): Resolution | undefined {
  if (isConvincing(best)) return undefined;
  return [...visits.values()].flatMap(
    ({ object, doubts }) => (doubts.possible === 0 && look(object).resolution) || [],
  )[0];
}

function isPrompt({ fault }: Candidate, inquiry: RecordingInquiry): boolean {
  return settlingTime(fault, inquiry) <= SETTLES_IN.other;
}

/** What its controller calls a failure, or what no wait would mend, is worth saying at any age. */
function isDeclared(candidate: Candidate, inquiry: RecordingInquiry): boolean {
  if (pathTo(candidate.visit).some(({ object, doubts }) => doubts.possible === 0 && has(object, inquiry, 'failure')))
    return true;
  return isConvincing(candidate) && (isPrompt(candidate, inquiry) || candidate.fault.mayEcho === true);
}

/** The objects themselves prove it, and it is not among the things that clear in time. */
function isPlainlyBroken(candidate: Candidate, inquiry: RecordingInquiry): boolean {
  const { fault, visit } = candidate;
  const isProven = isAtLeast(fault.basis, 'proven') && !fault.mayEcho && certaintyOf(visit.doubts) === 'certain';
  return isProven && has(visit.object, inquiry, 'failure') && isPrompt(candidate, inquiry);
}

export function chainOf({ visit, fault }: Candidate): KubeObject[] {
  const objects = [...pathTo(visit).flatMap(({ via, object }) => [...via, object]), ...(fault.via ?? [])];
  const reached = objects.indexOf(fault.cause);
  return [...new Set(reached < 0 ? objects : objects.slice(0, reached)).add(fault.cause)];
}

/** The other faults that the walk found, the best first. */
export function rivalsOf({ best, walked }: Pick<Explanation, 'best' | 'walked'>): Candidate[] {
  const key = faultKey(best.fault);
  return walked?.candidates.filter(({ fault }) => fault.code !== 'cause-unknown' && faultKey(fault) !== key) ?? [];
}

export function explanationOf(
  start: KubeObject,
  cluster: KubeObject | undefined,
  best: Candidate,
  walked: Walk,
  inquiry: RecordingInquiry,
): Explanation {
  const { role, spec, rules } = inquiry.rulebook.of(start);
  const isCentral = spec?.watched === true || isDeleting(start);
  const firstTurn = (visit: Visit): string | undefined => pathTo(visit)[1]?.object.kind;
  // Two siblings may fail apart; a Machine's instance and its Node do not.
  const sides =
    spec?.isCluster || rules.some(({ aggregates }) => aggregates)
      ? []
      : rivalsOf({ best, walked }).filter(
          ({ visit }) => visit.depth === 0 || firstTurn(visit) !== firstTurn(best.visit),
        );
  const isFinal = has(start, inquiry, 'final');
  // An old backup or build that failed is history, unless a cluster owns it.
  const isController = role === 'workload' && inquiry.rulebook.isHomeOfControllers(namespaceOf(start));
  const isSupporting =
    (role === 'supporting' || isController) && (cluster !== undefined || (isClear(best) && !isFinal));
  // A cluster's part that is made anew at each try is never old enough to be reported by itself.
  const supports = isSupporting || (best.visit.isRetry === true && inquiry.clusterOf(best.fault.cause) !== undefined);
  return {
    start,
    cluster,
    best,
    walked,
    severity: best.fault.severity ?? ((isCentral && best.basis !== 'none') || isFinal ? 'error' : 'warning'),
    concern: role === 'lifecycle' ? 'lifecycle' : isCentral || supports ? 'supporting' : 'other',
    chain: chainOf(best),
    outranks: new Set(sides.map(({ fault }) => faultKey(fault))),
    isFailure: isFinal || has(start, inquiry, 'failure'),
  };
}

/**
 * Why the start is in trouble, unless it is only waiting. An object that the user handed over or named (`isAsked`)
 * is reported once it is overdue, whatever its kind.
 */
export function explain(
  start: KubeObject,
  cluster: KubeObject | undefined,
  isAsked: boolean,
  look: Look,
  inquiry: RecordingInquiry,
): { explanation?: Explanation; walked: Walk } {
  const { role, spec } = inquiry.rulebook.of(start);
  const needsNoConviction = isAsked || spec?.watched || spec?.isCluster || isDeleting(start) || role === 'workload';
  const dated = walk(start, look, inquiry);
  const [first] = dated.candidates;
  const isMoving = !isConvincing(first) && pathTo(first.visit).some((visit) => hasJustMoved(visit, look, inquiry));
  if (isMoving || resolutionOn(dated, look)) return { walked: dated };
  const stretch =
    first.hasLasted && isAtLeast(first.basis, 'hint') && certaintyOf(first.doubts) === 'certain' ? 1 : dated.stretch;
  const isProven =
    isWorthALook(start, inquiry) && (isConvincing(first) || (needsNoConviction && isOverdue(start, inquiry, stretch)));
  // A guessed time can prove that a cause has lasted, never that it is young.
  const isUndated = mayBeOlder(start, inquiry);
  const walked = isUndated ? walk(start, look, inquiry, true) : dated;
  const [best] = walked.candidates;
  if (isProven) return { walked, explanation: explanationOf(start, cluster, best, walked, inquiry) };
  // No `--now` will ever date what printed text gives no age, so there a cause is told as soon as it convinces.
  const isAgeless = isUndated && !inquiry.isTimeGuessed && isConvincing(best);
  const isSuspect =
    isUndated &&
    (needsNoConviction || isConvincing(best)) &&
    (isAgeless || isDeclared(best, inquiry) || (Number.isFinite(stretch) && isOverdue(start, inquiry)));
  const early = isSuspect
    ? best
    : isAsked && walked.candidates.find((candidate) => isPlainlyBroken(candidate, inquiry));
  if (!early) return { walked };
  const explanation = explanationOf(start, cluster, early, walked, inquiry);
  const severity = explanation.severity === 'error' ? 'warning' : explanation.severity;
  return { walked, explanation: { ...explanation, severity, isUndated } };
}

/** A fault that a check found on an object with no symptom. */
export function fromAudit(start: KubeObject, cluster: KubeObject | undefined, fault: Fault): Explanation {
  const visit = { object: start, via: [], depth: 0, doubts: NO_DOUBT, since: undefined };
  const best = { fault, visit, basis: fault.basis, doubts: NO_DOUBT, hasLasted: true };
  const severity = fault.severity ?? 'warning';
  return {
    start,
    cluster,
    best,
    severity,
    concern: 'lifecycle',
    chain: chainOf(best),
    outranks: new Set(),
    isFailure: false,
  };
}
