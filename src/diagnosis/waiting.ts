// Work under way, and what it waits on.
import { named, TRUST, WEIGHT, type Fault } from '../rules/fault';
import { refOf, type KubeObject } from '../model/object';
import type { Waiting } from '../model/report';
import { formatTime } from '../model/time';
import { outcomeOn } from './explanation';
import { symptomText, thenSay } from './finding';
import type { RecordingInquiry } from './inquiry';
import type { Look } from './inspection';
import type { Walk } from './walk';

const MAX_AWAITED = 5;
const MAX_NOT_CHECKED = 5;
const MAX_DEPTH = 6;

/** The far ends of the walk: troubled objects that wait on nothing else. */
function endsOf({ stops }: Walk, inquiry: RecordingInquiry): KubeObject[] {
  const awaited = [...stops.values()].filter(
    ({ object, from, trust }) => from && trust >= TRUST.possible && inquiry.isTroubled(object),
  );
  const between = new Set(awaited.map(({ from }) => from));
  return awaited.filter((stop) => !between.has(stop)).map(({ object }) => object);
}

/** From what is at hand, for work that is too young to read anything for. The deepest come first. */
export function membersInTrouble(object: KubeObject, inquiry: RecordingInquiry, depth = 0): KubeObject[] {
  const members = depth < MAX_DEPTH ? inquiry.rulebook.ask(object, (rules) => rules.members?.(object, inquiry)) : [];
  return (members ?? [])
    .filter((member) => inquiry.isTroubled(member))
    .flatMap((member) => [...membersInTrouble(member, inquiry, depth + 1), member]);
}

function awaitedText([first, ...others]: readonly KubeObject[], inquiry: RecordingInquiry): string | undefined {
  if (!first) return undefined;
  const symptom = symptomText(first, inquiry);
  return `It waits on ${named(first)}${symptom ? `, which ${symptom}` : ''}${others.length > 0 ? `, and on ${others.length} more` : ''}`;
}

export function waitingOf(
  object: KubeObject,
  cluster: KubeObject | undefined,
  walked: Walk | undefined,
  look: Look,
  inquiry: RecordingInquiry,
): Waiting {
  const outcome = walked && outcomeOn(walked, look);
  const [best] = outcome ? [] : (walked?.candidates ?? []);
  const told = best && best.fault.evidence.length > 0 ? best : undefined;
  const ends = walked ? endsOf(walked, inquiry) : membersInTrouble(object, inquiry);
  const blocker = told && (told.score >= WEIGHT.faint || ends.length === 0) ? told.fault : undefined;
  const on = [...new Set([blocker?.cause ?? [], ends].flat())].filter((other) => other !== object);
  const why = outcome
    ? `Its wait is over, as ${outcome.text}, and its controller is catching up`
    : (blocker?.text ?? awaitedText(on, inquiry));
  const symptom = symptomText(object, inquiry) ?? 'is not finished';
  const [since] = [object, ...on].flatMap((one) => inquiry.state(one).symptoms.flatMap((each) => each.since ?? []));
  const unread = walked
    ? [
        ...new Set(
          [...on.filter((one) => walked.stops.has(one)), ...walked.stops.keys()].flatMap((one) => look(one).unread),
        ),
      ]
    : [];
  return {
    ref: refOf(object),
    on: on.slice(0, MAX_AWAITED).map(refOf),
    ...(since !== undefined && { since: formatTime(since) }),
    text: why ? thenSay(named(object), symptom, why) : `${named(object)} ${symptom}.`,
    ...(cluster && { cluster: refOf(cluster) }),
    ...((inquiry.isTimeGuessed || (since === undefined && unread.length > 0)) && { mayBeOverdue: true }),
    ...(unread.length > 0 && { notChecked: unread.slice(0, MAX_NOT_CHECKED) }),
  };
}

/** A wait that an audit found on an object with no symptom. */
export function waitingFromAudit(
  object: KubeObject,
  cluster: KubeObject | undefined,
  { cause, via = [], since, text, settlesIn, notChecked = [] }: Fault,
  inquiry: RecordingInquiry,
): Waiting {
  const isLong = since === undefined || inquiry.hasLasted(since, settlesIn ?? 0);
  const mayBeOverdue = inquiry.isTimeGuessed || (isLong && notChecked.length > 0);
  return {
    ref: refOf(object),
    on: [cause, ...via].map(refOf),
    ...(since !== undefined && { since: formatTime(since) }),
    text: `${text}.`,
    ...(cluster && { cluster: refOf(cluster) }),
    ...(mayBeOverdue && { mayBeOverdue }),
    ...(notChecked.length > 0 && { notChecked: [...notChecked] }),
  };
}
