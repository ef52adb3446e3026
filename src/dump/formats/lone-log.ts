// A controller's log, or a table of events, with none of the objects that it is about.
// Each object that keeps failing gets a stand-in, so that the search has somewhere to start.
import { at, textAt, timeAt } from '../../model/field';
import type { ContainerLog, LogRecord } from '../../model/log';
import type { KubeObject } from '../../model/object';
import { UNNAMED } from '../../model/printed';
import { refKey } from '../../model/ref';
import type { KindNames } from '../../model/source';
import { formatTime, MINUTE } from '../../model/time';
import { latest } from '../object-times';
import type { Identity } from '../text/printout';
import { tableKindNamed } from './get-table-kinds';

/** controller-runtime retries a failure at least every 17 minutes, so two silent rounds mean that it has stopped. */
const RETRIED_WITHIN = 35 * MINUTE;
const RECONCILED = /successfully reconciled|reconciled successfully|reconcil\w+ (?:succeeded|was successful)/i;

export interface StandIn {
  object: KubeObject;
  line?: number;
}

function standIn(
  { apiVersion, kind, name, namespace }: Identity,
  form: 'log' | 'events',
  firstErrorTime: string | undefined,
): KubeObject {
  return {
    apiVersion,
    kind,
    metadata: { name, ...(namespace && { namespace }), printed: { form, ...(firstErrorTime && { firstErrorTime }) } },
  };
}

/** Neither a log nor an event gives a version, and some give no group. */
export function typeNamed(
  name: string,
  group: string | undefined,
  kinds: readonly KindNames[],
): Pick<Identity, 'apiVersion' | 'kind'> | undefined {
  const lower = name.toLowerCase();
  const isCalled = ({ kind, plural, shortNames = [] }: KindNames): boolean =>
    [kind.toLowerCase(), plural, ...shortNames].includes(lower);
  const known = kinds.find((each) => isCalled(each) && (group ?? each.group) === each.group);
  if (!known) return undefined;
  const usual = tableKindNamed(known.group ? `${known.kind}.${known.group}` : known.kind)?.apiVersion;
  return { kind: known.kind, apiVersion: usual ?? (known.group ? `${known.group}/unknown` : 'v1') };
}

function subjectOf(
  { subjects: [subject], controller = '' }: LogRecord,
  kinds: readonly KindNames[],
): Identity | undefined {
  if (!subject) return undefined;
  const { name, namespace, group, kind = 'Object' } = subject;
  const known = typeNamed(subject.kind ?? controller.replace(/[-_]|controller/gi, ''), group, kinds);
  return { apiVersion: group ? `${group}/unknown` : group === '' ? 'v1' : 'unknown', kind, ...known, name, namespace };
}

function isError({ level, error }: LogRecord): boolean {
  return level === 'error' || level === 'fatal' || error !== undefined;
}

/** Errors that name no object are the program's own, so the log that is returned says that they are about its Pod. */
export function failingIn(log: ContainerLog, kinds: readonly KindNames[]): { log: ContainerLog; standIns: StandIn[] } {
  const end = latest(log.records.map(({ time }) => time));
  const isCurrent = ({ time = end }: LogRecord): boolean => end - time <= RETRIED_WITHIN;
  const pod = { apiVersion: 'v1', kind: 'Pod', name: log.pod || UNNAMED, namespace: log.namespace || undefined };
  const hasSubjects = log.records.some((record) => isError(record) && isCurrent(record) && record.subjects.length > 0);
  const records = log.records.map((record) =>
    record.subjects.length === 0 && isError(record) && (!hasSubjects || record.level === 'fatal')
      ? { ...record, subjects: [{ group: '', kind: pod.kind, name: pod.name, namespace: pod.namespace }] }
      : record,
  );
  const failing = new Map<string, { identity: Identity; first: number; last: LogRecord }>();
  for (const record of records) {
    const identity = subjectOf(record, kinds);
    if (!identity) continue;
    const key = refKey(identity);
    const first = Math.min(record.firstTime ?? record.time ?? Infinity, failing.get(key)?.first ?? Infinity);
    if (isError(record)) failing.set(key, { identity, first, last: record });
    else if (RECONCILED.test(record.message)) failing.delete(key);
  }
  const standIns = [...failing.values()]
    .filter(({ last }) => isCurrent(last))
    .map(({ identity, first, last }) => ({
      object: standIn(identity, 'log', first < Infinity ? formatTime(first) : undefined),
      line: last.line,
    }));
  // With no namespace, a log counts for whatever it names.
  return { log: { ...log, namespace: '', records }, standIns };
}

/** For the object of a warning. */
export function warnedOf(event: KubeObject, now: number): KubeObject | undefined {
  const about = at(event, 'involvedObject');
  const [apiVersion, kind, name, namespace] = ['apiVersion', 'kind', 'name', 'namespace'].map((key) =>
    textAt(about, key),
  );
  const isCurrent = now - (timeAt(event, 'lastTimestamp') ?? now) <= RETRIED_WITHIN;
  if (event.type !== 'Warning' || !isCurrent || !apiVersion || !kind || !name) return undefined;
  return standIn(
    { apiVersion, kind, name, namespace },
    'events',
    textAt(event, 'firstTimestamp') ?? textAt(event, 'lastTimestamp'),
  );
}
