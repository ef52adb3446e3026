import { TRUST, WEIGHT, type Fault } from '../rules/fault';
import { createdAt, deletingSince, isDeleting, keyOf, type KubeObject } from '../model/object';
import type { Severity } from '../model/report';
import type { Outcome, Symptom } from '../rules/hooks';
import type { RecordingInquiry } from './inquiry';
import type { Inspection, Look } from './inspection';
import { startOf } from './state';
import { CLEAR, pathTo, type Candidate, type Stop } from './stops';
import { SETTLES_IN, walk, type Walk } from './walk';

/** Why one object is in trouble. */
export interface Explanation {
  start: KubeObject;
  cluster: KubeObject | undefined;
  fault: Fault;
  score: number;
  severity: Severity;
  /** Lower is nearer to what the user came for: 0 a cluster's lifecycle, 1 what supports it, 2 other workloads. */
  tier: number;
  chain: readonly KubeObject[];
  reached: ReadonlySet<KubeObject>;
  /** Other faults on the way, the best first. */
  rivals: readonly Fault[];
  /** The keys of those that are only another side of the same trouble. */
  outranks: ReadonlySet<string>;
  /** The time is a guess, and does not prove that the trouble has lasted. */
  isUndated?: boolean;
  /** A controller calls the start's trouble a failure, and not just unfinished work. */
  isFailure: boolean;
}

const CONVINCING = WEIGHT.weak - 5;
const MAX_RIVALS = 8;

export function faultKey({ key, code, cause }: Fault): string {
  return key ?? `${code}/${keyOf(cause)}`;
}

function hasLasted(object: KubeObject, inquiry: RecordingInquiry, limit: (symptom: Symptom) => number): boolean {
  return inquiry
    .state(object)
    .symptoms.some((symptom) => symptom.final || inquiry.hasLasted(startOf(symptom, object), limit(symptom)));
}

/** Slow is not stuck: nothing is looked into in its first minutes. */
export function isWorthALook(object: KubeObject, inquiry: RecordingInquiry): boolean {
  return hasLasted(object, inquiry, ({ patience }) => Math.min(patience, SETTLES_IN.certain));
}

export function isOverdue(object: KubeObject, inquiry: RecordingInquiry, stretch = 1): boolean {
  return hasLasted(object, inquiry, ({ patience }) => patience * stretch);
}

/** Work that was held up for long, and has just got going, is late but not stuck. */
function hasJustMoved({ object }: Stop, { moved }: Inspection, inquiry: RecordingInquiry): boolean {
  const began = deletingSince(object) ?? createdAt(object);
  if (moved === undefined || began === undefined) return false;
  return moved - began > 2 * SETTLES_IN.other && !inquiry.hasLasted(moved, SETTLES_IN.other);
}

function chainOf({ stop, fault }: Candidate): KubeObject[] {
  const objects = [...pathTo(stop).flatMap(({ via, object }) => [...via, object]), ...(fault.via ?? [])];
  const reached = objects.indexOf(fault.cause);
  return [...new Set(reached < 0 ? objects : objects.slice(0, reached)).add(fault.cause)];
}

function firstTurn(stop: Stop): string | undefined {
  return pathTo(stop)[1]?.object.kind;
}

/** What its controller calls a failure, or what no wait would mend, is worth saying at any age. */
function isDeclared({ stop, fault, score }: Candidate, inquiry: RecordingInquiry): boolean {
  const fails = ({ object }: Stop): boolean => inquiry.state(object).symptoms.some(({ failure }) => failure);
  if (pathTo(stop).some((step) => step.trust >= TRUST.probable && fails(step))) return true;
  return Math.round(score) >= WEIGHT.plausible && (fault.settlesIn === undefined || fault.quoted === true);
}

/** The objects themselves prove it, and it is not among the things that clear in time. */
function isPlainlyBroken({ fault, stop }: Candidate, inquiry: RecordingInquiry): boolean {
  const isFailing = inquiry.state(stop.object).symptoms.some(({ failure }) => failure);
  return isFailing && stop.trust === TRUST.sure && fault.weight >= WEIGHT.strong && !fault.quoted && !fault.settlesIn;
}

/** The end of a wait that the walk met, if nothing else clearly holds the start up. */
export function outcomeOn({ stops, candidates }: Walk, look: Look): Outcome | undefined {
  if ((candidates[0]?.score ?? 0) >= WEIGHT.plausible) return undefined;
  return [...stops.values()].flatMap(({ object, trust }) => (trust >= TRUST.probable && look(object).outcome) || [])[0];
}

function isClear({ candidates: [best] }: Walk): boolean {
  return best !== undefined && !best.isYoung && Math.round(best.score) >= WEIGHT.plausible;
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
  const { standing, spec } = inquiry.rulebook.of(start);
  const needsNoClearCause = isAsked || spec?.watched === true || isDeleting(start) || standing === 'workload';
  const dated = walk(start, look, inquiry);
  const [first] = dated.candidates;
  const isMoving = first && pathTo(first.stop).some((stop) => hasJustMoved(stop, look(stop.object), inquiry));
  if (!first || (isMoving && first.score < WEIGHT.plausible) || outcomeOn(dated, look)) return { walked: dated };
  const stretch = first.score < CONVINCING || first.isYoung ? dated.stretch : 1;
  const isProven =
    isWorthALook(start, inquiry) && (isClear(dated) || (needsNoClearCause && isOverdue(start, inquiry, stretch)));
  // A guessed time can prove that a cause has lasted, never that it is young.
  const walked = inquiry.isTimeGuessed ? walk(start, look, inquiry, true) : dated;
  const [best = first] = walked.candidates;
  if (isProven) return { walked, explanation: explanationOf(start, cluster, best, walked, inquiry) };
  const isSuspect =
    inquiry.isTimeGuessed &&
    (needsNoClearCause || isClear(walked)) &&
    (isDeclared(best, inquiry) || (Number.isFinite(stretch) && isOverdue(start, inquiry)));
  const broken = isAsked ? walked.candidates.find((candidate) => isPlainlyBroken(candidate, inquiry)) : undefined;
  const early = isSuspect ? best : broken;
  if (!early) return { walked };
  const explanation = explanationOf(start, cluster, early, walked, inquiry);
  const severity = explanation.severity === 'error' ? 'warning' : explanation.severity;
  return { walked, explanation: { ...explanation, severity, isUndated: inquiry.isTimeGuessed } };
}

function explanationOf(
  start: KubeObject,
  cluster: KubeObject | undefined,
  best: Candidate,
  { stops, candidates }: Walk,
  inquiry: RecordingInquiry,
): Explanation {
  const { standing, spec, rules } = inquiry.rulebook.of(start);
  const needsNoClearCause = spec?.watched === true || isDeleting(start);
  const others = candidates.filter((candidate) => candidate !== best);
  const aggregates = spec?.isCluster || rules.some((rule) => rule.aggregates);
  const rivals = others.filter(
    ({ fault }) => fault.code !== 'cause-unknown' && faultKey(fault) !== faultKey(best.fault),
  );
  // Two siblings may fail apart; a Machine's instance and its Node do not.
  const sides = aggregates
    ? []
    : rivals.filter(({ stop }) => stop.depth === 0 || firstTurn(stop) !== firstTurn(best.stop));
  const isFinal = inquiry.state(start).symptoms.some(({ final }) => final);
  // An old backup or build that failed is history, unless a cluster owns it.
  const supports = standing === 'supporting' && (cluster !== undefined || (best.score >= CLEAR && !isFinal));
  return {
    start,
    cluster,
    fault: best.fault,
    score: best.score,
    severity:
      best.fault.severity ?? ((needsNoClearCause && best.score >= WEIGHT.faint - 10) || isFinal ? 'error' : 'warning'),
    tier: standing === 'lifecycle' ? 0 : needsNoClearCause || supports ? 1 : 2,
    isFailure: isFinal || inquiry.state(start).symptoms.some(({ failure }) => failure),
    chain: chainOf(best),
    reached: new Set(stops.keys()),
    rivals: rivals
      .filter(({ score }) => score >= WEIGHT.faint - 10)
      .slice(0, MAX_RIVALS)
      .map(({ fault }) => fault),
    outranks: new Set(sides.map(({ fault }) => faultKey(fault))),
  };
}

/** A fault that a check found on an object with no symptom. */
export function fromAudit(start: KubeObject, cluster: KubeObject | undefined, fault: Fault): Explanation {
  const chain = [...new Set([start, ...(fault.via ?? []), fault.cause])];
  const severity = fault.severity ?? 'warning';
  return {
    start,
    cluster,
    fault,
    score: fault.weight,
    severity,
    tier: 0,
    isFailure: false,
    chain,
    reached: new Set(),
    rivals: [],
    outranks: new Set(),
  };
}
