import { kubectl } from '../rules/kubectl';
import { named, WEIGHT } from '../rules/fault';
import { isDeleting, refOf, type KubeObject } from '../model/object';
import { refKey } from '../model/ref';
import type { Evidence, Finding } from '../model/report';
import { MINUTE } from '../model/time';
import type { Explanation } from './explanation';
import type { Group } from './grouping';
import type { RecordingInquiry } from './inquiry';
import type { Inspection } from './inspection';

const MAX_EVIDENCE = 14;
const MAX_NOT_CHECKED = 8;
const LEADING_EVIDENCE = 3;
const UNDATED = 'How long this has lasted: the files do not record when they were taken';

/** "has been deleting for 26h". */
export function symptomText(object: KubeObject, inquiry: RecordingInquiry): string | undefined {
  const [symptom] = inquiry.state(object).symptoms;
  if (symptom?.since === undefined) return symptom?.text;
  if (inquiry.isTimeGuessed && !inquiry.hasLasted(symptom.since, MINUTE))
    return symptom.final ? symptom.text : `${symptom.text} for a time that the files do not show`;
  return symptom.final
    ? `${symptom.text} ${inquiry.age(symptom.since)} ago`
    : `${symptom.text} for ${inquiry.age(symptom.since)}`;
}

/** That a Machine will not go says more than that its set is not ready. */
function subjectOf({ start, cluster, chain }: Explanation): KubeObject {
  return start === cluster ? start : (chain.find(isDeleting) ?? start);
}

/** Two sentences about one object name it once. */
export function thenSay(name: string, first: string, second: string): string {
  return `${name} ${first}. ${second.startsWith(`${name} `) ? `It${second.slice(name.length)}` : second}.`;
}

function summaryOf(explanation: Explanation, inquiry: RecordingInquiry): string {
  const { fault, reached } = explanation;
  const subject = subjectOf(explanation);
  const symptom = reached.size > 0 ? symptomText(subject, inquiry) : undefined;
  if (!symptom) return `${fault.text}.`;
  return thenSay(named(subject), symptom, fault.text);
}

function evidenceOf(
  { fault, chain, rivals, reached }: Explanation,
  look: (object: KubeObject) => Inspection,
  inquiry: RecordingInquiry,
): Evidence[] {
  const upward = chain.toReversed();
  const symptomsOf = (object: KubeObject): Evidence[] =>
    inquiry
      .state(object)
      .symptoms.flatMap(({ evidence }) => evidence ?? [])
      .slice(0, 2);
  const errors = upward
    .filter((object) => reached.has(object))
    .flatMap((object) => look(object).complaints.slice(0, 2))
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ evidence }) => evidence);
  const context = upward.filter((object) => reached.has(object)).flatMap((object) => look(object).context);
  const onChain = rivals.filter(({ cause, quoted, lastResort }) => !quoted && !lastResort && chain.includes(cause));
  const ordered = [
    ...fault.evidence.slice(0, LEADING_EVIDENCE),
    ...upward.filter(isDeleting).slice(0, 1).flatMap(symptomsOf),
    ...errors.filter((evidence) => !fault.evidence.includes(evidence)).slice(0, 1),
    ...onChain.slice(0, 1).flatMap(({ evidence }) => evidence.slice(0, 1)),
    ...context.slice(0, 3),
    ...errors.slice(0, 2),
    ...onChain.flatMap(({ evidence }) => evidence.slice(0, 1)),
    ...fault.evidence,
    ...rivals
      .filter(({ weight }) => weight >= WEIGHT.plausible)
      .slice(0, 2)
      .flatMap(({ evidence }) => evidence.slice(0, 1)),
    ...upward.flatMap(symptomsOf),
    ...errors,
    ...context,
  ];
  const distinct = new Map<string, Evidence>();
  for (const evidence of ordered) {
    const { ref, field, text } = evidence;
    const key = ref && field?.at(-1) === 'finalizers' ? refKey(ref) : text;
    if (!distinct.has(key)) distinct.set(key, evidence);
  }
  return [...distinct.values()].slice(0, MAX_EVIDENCE);
}

export function toFinding(
  { head, members }: Group,
  look: (object: KubeObject) => Inspection,
  inquiry: RecordingInquiry,
): Finding {
  const { fault, chain, cluster, severity, reached } = head;
  const { code, cause } = fault;
  const { rulebook } = inquiry;
  const unread = chain
    .toReversed()
    .filter((object) => reached.has(object))
    .flatMap((object) => look(object).unread);
  // What was not read matters less once the cause is plain to see.
  const notChecked = [...new Set([...(fault.notChecked ?? []), ...(fault.weight < WEIGHT.strong ? unread : [])])].slice(
    0,
    MAX_NOT_CHECKED,
  );
  const alike = new Set(
    [fault, ...members.map((member) => member.fault)]
      .filter((other) => other.code === code)
      .map((other) => other.cause),
  );
  const remedies = [
    ...(fault.remedies ?? []),
    // Objects that one absent controller holds are one finding, and each needs its own release.
    ...members.flatMap(
      (member) =>
        (member.fault.key === fault.key && member.fault.remedies?.filter(({ lastResort }) => lastResort)) || [],
    ),
    ...[...alike].flatMap((object) => rulebook.gather(object, (rules) => rules.remedies?.(object, code))),
  ];
  const nextSteps = [...(fault.nextSteps ?? []), ...rulebook.gather(cause, (rules) => rules.nextSteps?.(cause, code))];
  if (code === 'cause-unknown' && notChecked.length > 0)
    nextSteps.unshift({ text: `Collect this and diagnose again: ${notChecked.join('; ')}.` });
  const hasRemedy = remedies.some(({ lastResort }) => !lastResort);
  if (!hasRemedy && !nextSteps.some(({ command }) => command))
    nextSteps.push({ text: 'Read its status and its events.', command: kubectl('describe', cause) });

  return {
    code,
    severity,
    summary: summaryOf(head, inquiry),
    ...(cluster && { cluster: refOf(cluster) }),
    cause: refOf(cause),
    chain: chain.map(refOf),
    affected: [...new Set(members.map(({ start }) => start))].map(refOf),
    evidence: evidenceOf(head, look, inquiry),
    remedies: [
      ...new Map(remedies.map((offer) => [`${offer.id} ${refKey(offer.target)} ${offer.finalizer}`, offer])).values(),
    ],
    nextSteps,
    notChecked: head.isUndated ? [UNDATED, ...notChecked] : notChecked,
  };
}
