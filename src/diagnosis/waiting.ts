// Work under way, and what it waits on.
import { isDeleting, keyOf, refOf, type KubeObject } from '../model/object';
import { refKey } from '../model/ref';
import type { BareWaiting } from '../model/report';
import { formatTime } from '../model/time';
import { isAtLeast, named, type Fault } from '../rules/fault';
import { resolutionOn } from './explanation';
import { accounted, symptomText } from './finding';
import type { RecordingInquiry } from './inquiry';
import type { Look } from './inspection';
import { notCheckedLines } from './unread';
import type { Start } from './search';
import { mayBeOlder } from './state';
import { settlingTime, type Walk } from './walk';

const MAX_AWAITED = 5;
const MAX_DEPTH = 6;

/** The far ends of the walk: troubled objects that wait on nothing else. The deepest come first. */
function endsOf({ visits }: Walk, inquiry: RecordingInquiry): KubeObject[] {
  const awaited = [...visits.values()].filter(
    ({ object, from, doubts }) => from && doubts.possible === 0 && inquiry.isTroubled(object),
  );
  const between = new Set(awaited.map(({ from }) => from));
  return awaited
    .filter((visit) => !between.has(visit))
    .toSorted((a, b) => b.depth - a.depth)
    .map(({ object }) => object);
}

/** From what is at hand, for work that is too young to read anything for. The deepest come first. */
export function membersInTrouble(object: KubeObject, inquiry: RecordingInquiry, depth = 0): KubeObject[] {
  return (depth < MAX_DEPTH ? inquiry.members(object) : [])
    .filter((member) => inquiry.isTroubled(member))
    .flatMap((member) => [...membersInTrouble(member, inquiry, depth + 1), member]);
}

function waitOn([first, ...others]: readonly KubeObject[], inquiry: RecordingInquiry): { text: string } | undefined {
  const symptom = first && symptomText(first, inquiry);
  const more = others.length > 0 ? `, and on ${others.length} more` : '';
  return first && { text: `It waits on ${named(first)}${symptom ? `, which ${symptom}` : ''}${more}` };
}

export function waitingOf(
  { object, cluster, walked }: Pick<Start, 'object' | 'cluster' | 'walked'>,
  look: Look,
  inquiry: RecordingInquiry,
): BareWaiting {
  const resolution = walked && resolutionOn(walked, look);
  const best = resolution ? undefined : walked?.candidates[0];
  const ends = walked ? endsOf(walked, inquiry) : membersInTrouble(object, inquiry);
  const isTelling =
    best &&
    best.fault.evidence.length > 0 &&
    (ends.length === 0 || (isAtLeast(best.basis, 'hint') && best.doubts.possible === 0));
  const blocker = isTelling ? best.fault : undefined;
  const on = [...new Set([blocker?.cause ?? [], ends].flat())].filter((other) => other !== object);
  const why = resolution
    ? { text: `Its wait is over, as ${resolution.text}, and its controller is catching up` }
    : (blocker ?? waitOn(on, inquiry));
  const [since] = [object, ...on].flatMap((one) => inquiry.state(one).symptoms.flatMap((each) => each.since ?? []));
  const looked = [...on.filter((one) => walked?.visits.has(one)), ...(walked?.visits.keys() ?? [])];
  const unread = notCheckedLines(looked.flatMap((one) => look(one).unread));
  return {
    ref: refOf(object),
    on: on.slice(0, MAX_AWAITED).map(refOf),
    ...(since !== undefined && { since: formatTime(since) }),
    ...accounted(object, why, inquiry),
    ...(resolution && { catchingUp: true }),
    ...(cluster && { cluster: refOf(cluster) }),
    ...((mayBeOlder(object, inquiry) || (since === undefined && unread.length > 0)) && { mayBeOverdue: true }),
    ...(unread.length > 0 && { notChecked: unread }),
  };
}

/** A fault that an audit found on an object with no symptom. */
export interface Audited {
  object: KubeObject;
  cluster: KubeObject | undefined;
  fault: Fault;
}

function waitingFromAudit({ object, cluster, fault }: Audited, inquiry: RecordingInquiry): BareWaiting {
  const { cause, via = [], since, notChecked = [] } = fault;
  const isLong = since === undefined || inquiry.hasLasted(since, settlingTime(fault, inquiry));
  return {
    ref: refOf(object),
    on: [cause, ...via].map(refOf),
    ...(since !== undefined && { since: formatTime(since) }),
    ...accounted(undefined, fault, inquiry),
    ...(cluster && { cluster: refOf(cluster) }),
    ...((inquiry.isTimeGuessed || (isLong && notChecked.length > 0)) && { mayBeOverdue: true }),
    ...(notChecked.length > 0 && { notChecked: [...notChecked] }),
  };
}

/** Beside clusters, only their lifecycle and deletions count, and not somebody's application. */
export function isUnderWay({ object, isExcused }: Start, hasFocus: boolean, { rulebook }: RecordingInquiry): boolean {
  const { spec, role } = rulebook.of(object);
  return (
    (!isExcused || isDeleting(object)) &&
    (!hasFocus || spec?.watched === true || spec?.isCluster === true || (isDeleting(object) && role !== 'part'))
  );
}

/** Of those that wait on each other only the topmost. */
export function waitsAmong(
  open: readonly Start[],
  audits: readonly Audited[],
  look: Look,
  inquiry: RecordingInquiry,
): BareWaiting[] {
  const objects = new Set(open.map(({ object }) => object));
  const awaited = new Set<KubeObject>();
  const waits = open
    .filter(({ ancestors }) => !ancestors.some((ancestor) => objects.has(ancestor)))
    .toSorted(
      (a, b) => a.ancestors.length - b.ancestors.length || (b.walked?.visits.size ?? 0) - (a.walked?.visits.size ?? 0),
    )
    .flatMap((start) => {
      if (awaited.has(start.object) && start.object !== start.cluster) return [];
      for (const reached of start.walked?.visits.keys() ?? []) awaited.add(reached);
      return waitingOf(start, look, inquiry);
    });
  const told = new Set(waits.flatMap(({ on }) => on.map(refKey)));
  return [
    ...waits,
    ...audits.filter(({ fault }) => !told.has(keyOf(fault.cause))).map((audit) => waitingFromAudit(audit, inquiry)),
  ];
}
