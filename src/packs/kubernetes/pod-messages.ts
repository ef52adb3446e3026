import { textAt } from '../../model/field';
import type { ContainerLog, LogRecord } from '../../model/log';
import { isDeleting, ownersOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import type { Inquiry } from '../../rules/inquiry';
import { logMessage, statusMessage, type Message } from '../../rules/message';
import { containersOf } from './containers';
import { isCrashing } from './pod-faults';

const LAST_WORDS = 8;
/** A run that has logged other things for this long has got past an error. */
const MOVED_ON = 15 * MINUTE;
const CUT_SHORT = { after: 30 * MINUTE, until: 120 * MINUTE };
const TERSE = 45;

/** More than "exit status 1". */
function isTelling({ level, message, error = '' }: LogRecord): boolean {
  return level === 'error' && message.length + error.length > TERSE;
}

/** What a container that still runs says of itself. A controller's errors about other objects are theirs. */
function runningMessages(log: ContainerLog, isOneShot: boolean, inquiry: Inquiry): Message[] {
  const end = log.records.at(-1)?.time ?? 0;
  const worked = log.records.findLast(({ level, subjects }) => level === 'info' && subjects.length > 0)?.time ?? 0;
  const isCutShort = inquiry.hasLasted(end, CUT_SHORT.after) && !inquiry.hasLasted(end, CUT_SHORT.until);
  return log.records
    .filter(({ subjects, level }) => isOneShot || (subjects.length === 0 && level !== 'info'))
    .map((record) => {
      const { time = Infinity, firstTime = time } = record;
      // An error does not stop a controller that has gone on reconciling since it began.
      const superseded = isOneShot ? end - time > MOVED_ON : worked > firstTime + MOVED_ON;
      const said = { ...logMessage(log, record), superseded };
      // Logs are often collected well before the objects. What one kept repeating up to its end may still hold.
      const lastsToEnd = isCutShort && !superseded && end - time < MOVED_ON && time - firstTime > MOVED_ON;
      return lastsToEnd ? { ...said, time: undefined, superseded: true } : said;
    });
}

/** What its own containers say. For one that has died, its last words stand however old they are. */
export function podMessages(pod: KubeObject, inquiry: Inquiry): Message[] {
  const containers = containersOf(pod);
  const dead = containers.filter(
    (container) => isCrashing(container, inquiry) || (container.hasEnded && container.exit?.code !== 0),
  );
  const statuses = containers.flatMap((container) => {
    const { waiting, exit, field } = container;
    const said = [
      waiting?.reason.endsWith('Error') ? waiting?.message : undefined,
      dead.includes(container) ? exit?.message : undefined,
    ];
    return said.flatMap((text) => (text ? statusMessage(pod, text.slice(-2000), ...field) : []));
  });
  // What a Pod logged has no bearing on why it does not go.
  if (isDeleting(pod) || (!textAt(pod, 'spec', 'nodeName') && containers.length === 0)) return statuses;
  const isOneShot =
    textAt(pod, 'spec', 'restartPolicy') === 'Never' || ownersOf(pod).some(({ kind }) => kind === 'Job');
  const logs = inquiry.logs(pod).flatMap((log): Message[] => {
    if (dead.length > 0) {
      if (log.container && !dead.some(({ name }) => name === log.container)) return [];
      const last = log.records
        .filter(({ level }, index) => level !== 'info' || index >= log.records.length - LAST_WORDS)
        .slice(-2 * LAST_WORDS);
      return last.toReversed().map((record) => ({
        ...logMessage(log, record),
        time: undefined,
        terminal: record.level === 'fatal' || (record === log.records.at(-1) && isTelling(record)),
      }));
    }
    return log.previous ? [] : runningMessages(log, isOneShot, inquiry);
  });
  return [...statuses, ...logs];
}
