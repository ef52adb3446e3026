import type { Complaint } from '../rules/inquiry';
import { named, quote, WEIGHT, type Fault, type Lead, type Link } from '../rules/fault';
import { finalizersOf, isDeleting, keyOf, namespaceOf, type KubeObject } from '../model/object';
import { conditionEvidence } from '../rules/message';
import type { Evidence } from '../model/report';
import type { Outcome } from '../rules/hooks';
import { recentOutcome } from './complaints';
import { judge } from './conditions';
import { classOf, gistOf, NOISE, signatureOf, UNCLASSIFIED } from './error-class';
import { lastMoveOf } from './freshness';
import type { RecordingInquiry } from './inquiry';
import { logRemarks } from './log-remarks';
import { pauseLeads } from './pauses';
import { startOf, troubledSince } from './state';

/** One troubled object, looked at closely. */
export interface Inspection {
  links: readonly Link[];
  faults: readonly Fault[];
  complaints: readonly Complaint[];
  /** Its conditions that are not well, and the last word on it in a log. */
  context: readonly Evidence[];
  /** The message of a condition that is its own. */
  says: string | undefined;
  /** When it last got past a step of its work. */
  moved: number | undefined;
  /** What held it up has just ended. */
  outcome: Outcome | undefined;
  unread: readonly string[];
}

export type Look = (object: KubeObject) => Inspection;

const QUOTED_EVIDENCE = 3;
const OFTEN = 5;
const ROUTINE = /^(?:reconcil\w+(?: \w+){0,2}|done reconciling.*|finished reconcil.*)$/i;

/** The heaviest, then one of each other class, so that a lesser error does not go unseen. */
function telling(first: Complaint, all: readonly Complaint[]): Evidence[] {
  const others = all.filter((other) => other !== first);
  const ofOtherClasses = others.filter(
    ({ code }, index) => code !== first.code && others.findIndex((earlier) => earlier.code === code) === index,
  );
  return [...new Set([first, ...others.slice(0, 1), ...ofOtherClasses, ...others])]
    .slice(0, QUOTED_EVIDENCE)
    .map(({ evidence }) => evidence);
}

function quotedFault(object: KubeObject, complaint: Complaint, inquiry: RecordingInquiry): Fault {
  const { code, weight, text, decisive, relayed } = complaint;
  const { noun, advice, settlesIn, shared } = classOf(code);
  const finalizers = isDeleting(object) ? finalizersOf(object) : [];
  const held = finalizers.length > 0 ? `keeps its finalizer ${finalizers.join(' and ')} because of` : 'is held up by';
  const cluster = inquiry.clusterOf(object);
  const scope = cluster ? keyOf(cluster) : (namespaceOf(object) ?? keyOf(object));
  return {
    code,
    cause: object,
    weight,
    text: `${named(object)} ${held} ${noun}: ${quote(gistOf(text))}`,
    evidence: telling(complaint, inquiry.complaints(object)),
    key: shared && !relayed ? `${code}/${signatureOf(text)}` : `${code}/${scope}/${signatureOf(text)}`,
    settlesIn,
    quoted: !decisive,
    nextSteps: [{ text: advice }],
  };
}

/** A rollout that is an hour old may have met its first error a minute ago. */
function onsetOf({ code, weight }: Complaint, object: KubeObject, inquiry: RecordingInquiry): number | undefined {
  const alike = inquiry.complaints(object).filter((other) => other.code === code);
  if (!inquiry.isTroubled(object) || alike.some(({ since, count = 0 }) => since === undefined || count >= OFTEN))
    return undefined;
  // Logs are cut, and some controllers renew a condition's date at every try. So an error that is clear, or repeats,
  // is taken to be as old as the object's being unwell.
  const isLasting = weight >= WEIGHT.likely - 4 || isDeleting(object) || alike.some(({ count = 0 }) => count > 1);
  const unwell = isLasting ? inquiry.state(object).symptoms.filter(({ busy }) => !busy) : [];
  const onset = Math.min(
    ...alike.map(({ since = Infinity }) => since),
    ...unwell.map((symptom) => startOf(symptom, object) ?? Infinity),
  );
  return Math.max(onset, troubledSince(object, inquiry.state(object)) ?? -Infinity);
}

/** What it says that is no error. Where there is none, this is the best there is to go by. */
function contextOf(object: KubeObject, inquiry: RecordingInquiry): Pick<Inspection, 'context' | 'says'> {
  const bad = judge(object, inquiry.rulebook.of(object))
    .filter(({ ok, condition }) => !ok && condition.message && !NOISE.test(condition.message))
    .toSorted(
      (a, b) =>
        Number(a.spec.relayed ?? 0) - Number(b.spec.relayed ?? 0) ||
        (b.condition.since ?? 0) - (a.condition.since ?? 0),
    );
  const logged = logRemarks(object, inquiry)
    .filter(({ text }) => !NOISE.test(text) && !ROUTINE.test(text))
    .toSorted((a, b) => (b.time ?? 0) - (a.time ?? 0));
  const conditions = bad.map(({ condition, index }) =>
    conditionEvidence(object, condition, 'status', 'conditions', index),
  );
  return {
    context: [
      ...conditions.slice(0, 1),
      ...logged.slice(0, 1).map(({ evidence }) => evidence),
      ...conditions.slice(1, 3),
    ],
    says: bad.find(({ spec }) => !spec.relayed)?.condition.message,
  };
}

export function inspect(object: KubeObject, inquiry: RecordingInquiry): Inspection {
  const { rulebook } = inquiry;
  const complaints = inquiry.complaints(object);
  const dated = (complaint: Complaint, leads: readonly Lead[]): Lead[] =>
    leads.map((lead) => ('code' in lead ? { ...lead, since: onsetOf(complaint, object, inquiry) } : lead));
  const leads = [
    ...pauseLeads(object, inquiry),
    ...rulebook.gather(object, (rules) => rules.leads?.(object, inquiry)),
    ...complaints.flatMap((complaint) =>
      dated(
        complaint,
        rulebook.gather(object, (rules) => rules.interpret?.(complaint, object, inquiry)),
      ),
    ),
  ];
  const links = leads
    .filter((lead) => 'to' in lead)
    .filter(({ to, awaited }) => to !== object && (awaited || (inquiry.isTroubled(to) && !inquiry.isExcused(to))));
  const quotes = complaints
    .filter(({ code }, index) => complaints.findIndex((other) => other.code === code) === index)
    // A vague word about another object counts only if that object is not there to ask.
    .filter(({ relayed, code }) => !relayed || code !== UNCLASSIFIED.code || links.length === 0)
    .flatMap((complaint) => dated(complaint, [quotedFault(object, complaint, inquiry)]));
  // What could not be read may hold a milder way out.
  const cautious = (fault: Fault): Fault =>
    inquiry.reading.wasHindered
      ? { ...fault, remedies: fault.remedies?.filter(({ lastResort }) => !lastResort) }
      : fault;
  return {
    links,
    faults: [...leads, ...quotes].filter((lead) => 'code' in lead).map(cautious),
    complaints,
    ...contextOf(object, inquiry),
    moved: lastMoveOf(object, inquiry, rulebook),
    outcome: recentOutcome(object, inquiry, rulebook),
    unread: [...inquiry.reading.unread],
  };
}
