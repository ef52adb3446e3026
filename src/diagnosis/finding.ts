import { findingId } from '../model/finding-id';
import { isDeleting, refOf, type KubeObject } from '../model/object';
import { refKey, refLabel, type Ref } from '../model/ref';
import type { Account, BareFinding, Fact, NextStep, RemedyOffer } from '../model/report';
import { MINUTE } from '../model/time';
import { BASES, isAtLeast, named, type Fault } from '../rules/fault';
import { kubectl } from '../rules/kubectl';
import { faultKey, rivalsOf, type Explanation } from './explanation';
import type { Group } from './grouping';
import type { RecordingInquiry } from './inquiry';
import type { Inspection, Look } from './inspection';
import { whyItLost, whyItWon } from './ranking';
import { guestOf } from './trails';
import { notCheckedLines } from './unread';

const MAX_EVIDENCE = 14;
const MAX_NOT_CHECKED = 8;
const MAX_ADVICE = 2;
const MAX_LOSERS = 6;
const MAX_QUOTE = 4000;
const LEADING_EVIDENCE = 3;
const UNDATED = 'How long this has lasted: the files do not record when they were taken';
const AGELESS = 'How long this has lasted: the text gives it no age';

/** "has been deleting for 26h". */
export function symptomText(object: KubeObject, inquiry: RecordingInquiry): string | undefined {
  const [symptom] = inquiry.state(object).symptoms;
  if (symptom?.since === undefined) return symptom?.text;
  const { text, since, final } = symptom;
  if (inquiry.isTimeGuessed && !inquiry.hasLasted(since, MINUTE)) return text;
  return final ? `${text} ${inquiry.age(since)} ago` : `${text} for ${inquiry.age(since)}`;
}

export function accounted(
  stuck: KubeObject | undefined,
  cause: Pick<Fault, 'text' | 'quote'> | undefined,
  inquiry: RecordingInquiry,
): Account {
  const symptom = stuck && symptomText(stuck, inquiry);
  const quote = cause?.quote?.slice(0, MAX_QUOTE);
  const quoteAt = quote && inquiry.rulebook.classifier.classify(quote)?.at;
  return {
    ...(stuck && symptom && { stuck: { ref: refOf(stuck), symptom } }),
    ...(cause && { statement: cause.text }),
    ...(quote && { quote }),
    ...(quoteAt && { quoteAt }),
  };
}

/** Of the objects on the chain that were looked at, from the cause up. */
function inspectionsOf({ chain, walked }: Explanation, look: Look): Inspection[] {
  return chain.toReversed().flatMap((object) => (walked?.visits.has(object) ? look(object) : []));
}

function evidenceOf(head: Explanation, look: Look, inquiry: RecordingInquiry): Fact[] {
  const {
    chain,
    best: { fault },
  } = head;
  const upward = chain.toReversed();
  const symptomsOf = (object: KubeObject): Fact[] =>
    inquiry
      .state(object)
      .symptoms.flatMap(({ evidence }) => evidence ?? [])
      .slice(0, 2);
  const inspections = inspectionsOf(head, look);
  const errors = inspections
    .flatMap((inspection) => inspection.errors.slice(0, 2))
    .toSorted((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis))
    .map(({ evidence }) => evidence);
  // What a controller logged before it was stopped proves nothing.
  const context = inspections
    .flatMap((inspection) => inspection.context)
    .filter(({ type, quote = '' }) => fault.basis !== 'stopped' || type !== 'log' || quote.includes(fault.code));
  const rivals = rivalsOf(head)
    .slice(0, MAX_LOSERS)
    .map((rival) => rival.fault);
  const firstOf = ({ evidence }: Fault): Fact[] => evidence.slice(0, 1);
  const onChain = rivals.filter(
    ({ cause, mayEcho, unlessWaiting }) => !mayEcho && !unlessWaiting && chain.includes(cause),
  );
  const ordered = [
    ...fault.evidence.slice(0, LEADING_EVIDENCE),
    ...upward.filter(isDeleting).slice(0, 1).flatMap(symptomsOf),
    ...errors.filter((evidence) => !fault.evidence.includes(evidence)).slice(0, 1),
    ...onChain.slice(0, 1).flatMap(firstOf),
    ...context.slice(0, 3),
    ...errors.slice(0, 2),
    ...onChain.flatMap(firstOf),
    ...fault.evidence,
    ...rivals
      .filter(({ basis }) => isAtLeast(basis, 'general'))
      .slice(0, 2)
      .flatMap(firstOf),
    ...upward.flatMap(symptomsOf),
    ...errors,
    ...context,
  ];
  const distinct = new Map<string, Fact>();
  for (const fact of ordered) {
    const { type, ref, field, condition, quote, note } = fact;
    const key = [
      ref && refKey(ref),
      ...(field?.at(-1) === 'finalizers' ? [] : [type, condition?.type, quote, note]),
    ].join('\n');
    if (!distinct.has(key)) distinct.set(key, fact);
  }
  return [...distinct.values()].slice(0, MAX_EVIDENCE);
}

function causeOf({ cause, inGuest }: Fault): Ref {
  return inGuest?.chain.at(-1) ?? refOf(cause);
}

function rankingOf(head: Explanation): BareFinding['ranking'] {
  const { best, walked } = head;
  const entry = (fault: Fault, reason: string): NonNullable<BareFinding['ranking']>[number] => ({
    cause: causeOf(fault),
    code: fault.code,
    reason,
  });
  const seen = new Set([faultKey(best.fault)]);
  const losers = rivalsOf(head).filter(({ fault }) => !seen.has(faultKey(fault)) && seen.add(faultKey(fault)));
  return [
    entry(best.fault, whyItWon(best)),
    ...losers.slice(0, MAX_LOSERS).map((loser) => entry(loser.fault, whyItLost(loser, best))),
    ...[...(walked?.echoes ?? [])]
      .slice(0, MAX_LOSERS)
      .map(([echo, source]) =>
        entry(echo.fault, `Lost as an echo: it only passes on the trouble of ${refLabel(causeOf(source.fault))}.`),
      ),
  ];
}

function remediesOf({ head, members }: Group, look: Look, inquiry: RecordingInquiry): RemedyOffer[] {
  const { fault } = head.best;
  // Where nothing can be done in the guest, this side may still have a way round, such as a drain timeout.
  if (fault.inGuest)
    return [...([fault, ...look(fault.cause).faults].find(({ remedies }) => remedies?.length)?.remedies ?? [])];
  const alike = [fault, ...members.map(({ best }) => best.fault)].filter(({ code }) => code === fault.code);
  const offers = [
    ...(fault.remedies ?? []),
    ...[...new Set(alike.map(({ cause }) => cause))].flatMap((cause) =>
      inquiry.rulebook.gather(cause, (rules) => rules.remedies?.(cause, fault.code, inquiry)),
    ),
    // Objects that one absent controller holds are one finding, and each needs its own release.
    ...alike.flatMap(({ key, remedies = [] }) =>
      key === fault.key ? remedies.filter(({ lastResort }) => lastResort) : [],
    ),
  ];
  return [
    ...new Map(offers.map((offer) => [`${offer.id} ${refKey(offer.target)} ${offer.finalizer}`, offer])).values(),
  ];
}

/** Advice on this very error first, then the fault's own. The code's is for when there is nothing better. */
function nextStepsOf(
  { cause, code, basis, quote, evidence, nextSteps = [] }: Fault,
  inquiry: RecordingInquiry,
): NextStep[] {
  const { rulebook } = inquiry;
  const errors = [quote, evidence[0]?.quote].flatMap((text) => text?.slice(0, MAX_QUOTE) ?? []);
  const advice = rulebook.packs.flatMap((pack) => pack.advise(cause, code, errors, inquiry));
  const asides = rulebook.packs.flatMap((pack) => pack.asides(cause, code, errors, inquiry));
  const steps: NextStep[] = [];
  for (const { instead, ...step } of advice.slice(0, MAX_ADVICE)) {
    steps.push(step);
    if (instead) return [...steps, ...asides];
  }
  steps.push(...nextSteps);
  if (steps.length > 0) return [...steps, ...asides];
  const { advice: text, url } = rulebook.code(code) ?? {};
  if (text) return [{ text, ...(url && { url }) }, ...asides];
  const [workload] = inquiry.controller(cause)?.workloads ?? [];
  // A log adds nothing to an error that names its cause.
  const isSilent =
    workload !== undefined && !isAtLeast(basis, 'specific') && !evidence.some(({ type }) => type === 'log');
  return isSilent
    ? [
        { text: `The log of ${named(workload)} may say more.`, command: kubectl('logs', workload, '--all-containers') },
        ...asides,
      ]
    : asides;
}

export function toFinding(group: Group, look: Look, inquiry: RecordingInquiry): BareFinding {
  const { head, members } = group;
  const {
    start,
    chain,
    cluster,
    severity,
    walked,
    isUndated,
    best: { fault },
  } = head;
  const { code, cause, inGuest } = fault;
  const guest = guestOf(head, look);
  // What was not read matters less once the cause is plain to see.
  const unread = isAtLeast(fault.basis, 'proven')
    ? []
    : inspectionsOf(head, look).flatMap((inspection) => inspection.unread);
  const notChecked = [
    ...new Set([
      ...(isUndated ? [inquiry.isTimeGuessed ? UNDATED : AGELESS] : []),
      ...(guest?.unread ? [`What it waits on inside the guest cluster: ${guest.unread}`] : []),
      ...(fault.notChecked ?? []),
      ...notCheckedLines(unread),
    ]),
  ];
  // That a Machine will not go says more than that its set is not ready.
  const stuck = start === cluster ? start : (chain.find(isDeleting) ?? start);
  return {
    id: inGuest?.findingId ?? findingId(code, cause),
    code,
    title: inquiry.rulebook.code(code)?.title ?? code,
    severity,
    ...accounted(walked && stuck, fault, inquiry),
    ...(cluster && { cluster: refOf(cluster) }),
    cause: causeOf(fault),
    chain: [...chain.map(refOf), ...(inGuest?.chain ?? [])],
    affected: [...new Set(members.map((member) => member.start))].map(refOf),
    evidence: evidenceOf(head, look, inquiry),
    remedies: remediesOf(group, look, inquiry),
    nextSteps: inGuest ? [...(fault.nextSteps ?? [])] : nextStepsOf(fault, inquiry),
    notChecked: notChecked.slice(0, MAX_NOT_CHECKED),
    ranking: rankingOf(head),
    ...(guest && { guest: guest.visit }),
  };
}
