import { at, numberAt, textAt, timeAt } from '../../model/field';
import { createdAt, namespaceOf, refOf, uidOf, type KubeObject } from '../../model/object';
import { formatTime, MINUTE } from '../../model/time';
import type { Inquiry } from '../../rules/inquiry';
import type { Message } from '../../rules/message';
import { EVENT, EVENTS_API_EVENT } from './kinds';

/** They say only what the object's status says already. */
const RESTATING = new Set([
  'BackOff',
  'Unhealthy',
  'ProbeError',
  'FailedScheduling',
  'BackoffLimitExceeded',
  'NodeNotReady',
  'FailedToDrain',
]);
const SUCCESS = /^Successful(?:Create|Attach\w*)?$|^(?:Started|Created|Scheduled|ProvisioningSucceeded)$/;
/** Deletions are left out: a controller goes on to the next resource when one will not go. */
const STEP_DONE = /^Successful(?:Create|Drain|Terminate)/;

const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>();

function subjectOf(event: KubeObject): unknown {
  return at(event, 'involvedObject') ?? at(event, 'regarding');
}

function about(object: KubeObject, events: readonly KubeObject[]): KubeObject[] {
  let index = indexes.get(events);
  if (!index) {
    indexes.set(events, (index = new Map()));
    for (const event of events) {
      const key = `${textAt(subjectOf(event), 'kind')}/${textAt(subjectOf(event), 'name')}`;
      if (!index.get(key)?.push(event)) index.set(key, [event]);
    }
  }
  const uid = uidOf(object);
  const created = createdAt(object) ?? -Infinity;
  // A kubelet writes a Node's name for its UID, so another UID alone does not rule an event out.
  return (index.get(`${object.kind}/${object.metadata.name}`) ?? []).filter(
    (event) => textAt(subjectOf(event), 'uid') === uid || (lastSeen(event) ?? Infinity) >= created,
  );
}

function lastSeen(event: KubeObject): number | undefined {
  return (
    timeAt(event, 'series', 'lastObservedTime') ??
    timeAt(event, 'lastTimestamp') ??
    timeAt(event, 'deprecatedLastTimestamp') ??
    timeAt(event, 'eventTime') ??
    createdAt(event)
  );
}

export interface Occurrence {
  reason: string;
  message: string;
  isWarning: boolean;
  time: number | undefined;
  since: number | undefined;
  count: number | undefined;
}

/** Oldest first. */
export function eventsOf(object: KubeObject, inquiry: Inquiry): Occurrence[] {
  const namespace = namespaceOf(object) ?? 'default';
  const core = inquiry.list(EVENT, namespace);
  return about(object, core.length > 0 ? core : inquiry.seen(EVENTS_API_EVENT, namespace))
    .map((event) => ({
      reason: textAt(event, 'reason') ?? '',
      message: (textAt(event, 'message') ?? textAt(event, 'note') ?? '').replace(
        '(combined from similar events): ',
        '',
      ),
      isWarning: textAt(event, 'type') === 'Warning',
      time: lastSeen(event),
      since: timeAt(event, 'firstTimestamp') ?? timeAt(event, 'deprecatedFirstTimestamp'),
      count: numberAt(event, 'series', 'count') ?? numberAt(event, 'count') ?? numberAt(event, 'deprecatedCount'),
    }))
    .toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));
}

/** A success that is reported again and again counts only the first time. */
export function firstSuccesses(object: KubeObject, inquiry: Inquiry): number[] {
  const successes = eventsOf(object, inquiry).filter(({ isWarning, reason }) => !isWarning && STEP_DONE.test(reason));
  return [...new Set(successes.map(({ reason }) => reason))].flatMap((reason) => {
    const firsts = successes
      .filter((event) => event.reason === reason)
      .map(({ since, time, count = 1 }) => since ?? (count === 1 ? time : undefined) ?? -Infinity);
    return [Math.min(...firsts)].filter(Number.isFinite);
  });
}

export function eventMessages(object: KubeObject, inquiry: Inquiry): Message[] {
  const events = eventsOf(object, inquiry);
  const succeeded = events.findLast(({ isWarning, reason }) => !isWarning && SUCCESS.test(reason))?.time ?? -Infinity;
  return events
    .filter(({ isWarning, reason }) => isWarning || /Fail|Error/.test(reason))
    .map(({ reason, message, time, since, count }) => ({
      since,
      text: message,
      time,
      count,
      isError: true,
      relayed: RESTATING.has(reason),
      superseded: time !== undefined && succeeded > time + MINUTE / 6,
      evidence: {
        type: 'event',
        reason,
        quote: message,
        count,
        ref: refOf(object),
        ...(time !== undefined && { time: formatTime(time) }),
      },
    }));
}
