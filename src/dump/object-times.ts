// The times in objects: those that only say when something last happened, and those that tick regardless.
import { conditionsOf } from '../model/condition';
import { at, isFields, listAt, textAt, timeAt } from '../model/field';
import { namespaceOf, type KubeObject } from '../model/object';
import type { Snapshot } from '../model/snapshot';
import { MINUTE } from '../model/time';
import type { TimeMark } from './clock';

const NODE = { group: '', kind: 'Node' };
const LEASE = { group: 'coordination.k8s.io', kind: 'Lease' };

/** Fields that tell of the past. A deadline or an expiry may lie ahead. */
const PAST_FIELDS = new Set([
  'lastTransitionTime',
  'lastUpdateTime',
  'lastHeartbeatTime',
  'lastProbeTime',
  'lastScheduleTime',
  'lastUpdated',
  'startTime',
  'startedTime',
  'startedAt',
  'finishedAt',
  'completionTime',
]);
/** Under these, even a `startTime` is still to come. */
const PLANNED = /^next|^upcoming|^planned|schedule|window|maintenance/i;
const PAST_PATHS = [
  ['metadata', 'creationTimestamp'],
  ['lastTimestamp'],
  ['eventTime'],
  ['series', 'lastObservedTime'],
  ['spec', 'renewTime'],
];

/** Kubernetes writes times in UTC, so the greatest text is the latest time. */
function newestIn(value: unknown, newest: string): string {
  if (Array.isArray(value)) return value.reduce((found: string, item) => newestIn(item, found), newest);
  if (!isFields(value)) return newest;
  let found = newest;
  for (const key in value) {
    const field = value[key];
    if (typeof field === 'object') found = PLANNED.test(key) ? found : newestIn(field, found);
    else if (typeof field === 'string' && field > found && PAST_FIELDS.has(key) && /^\d{4}-/.test(field)) found = field;
  }
  return found;
}

/** The latest moment at which the object is known to have been there. */
export function newestTimeOf(object: KubeObject): number {
  const grace = Number(at(object.metadata, 'deletionGracePeriodSeconds') ?? (object.kind === 'Pod' ? NaN : 0));
  const times = [
    ...PAST_PATHS.map((path) => timeAt(object, ...path)),
    Date.parse(newestIn(object.status, '')),
    // A Pod's deletionTimestamp is the end of its grace period.
    (timeAt(object.metadata, 'deletionTimestamp') ?? NaN) - grace * 1000,
  ];
  return latest(times);
}

/** Only where `managedFields` were saved, so two copies of one object may differ in this. */
export function lastWriteOf(object: KubeObject): number {
  return latest(listAt(object.metadata, 'writers').map((writer) => timeAt(writer, 'time')));
}

export function latest(times: Iterable<number | undefined>): number {
  let newest = 0;
  for (const time of times) if (time !== undefined && time > newest) newest = time;
  return newest;
}

/** The last beat of a node that has gone silent is when its trouble began. */
function isSilent(node: KubeObject | undefined): boolean {
  return node !== undefined && conditionsOf(node).some(({ type, status }) => type === 'Ready' && status === 'Unknown');
}

function heartbeats(snapshot: Snapshot): TimeMark {
  const beats = snapshot
    .list(NODE)
    .filter((node) => !isSilent(node))
    .flatMap((node) => listAt(node.status, 'conditions'))
    .filter((condition) => textAt(condition, 'type') === 'Ready')
    .map((condition) => timeAt(condition, 'lastHeartbeatTime'));
  // A kubelet with nothing new to say reports every five minutes.
  return { time: latest(beats), basis: "the nodes' heartbeats", holdsFor: 6 * MINUTE };
}

/** One controller's lease stops when the controller does, so it needs another holder's beside it. */
function renewals(snapshot: Snapshot): TimeMark {
  const holdsFor = 2 * MINUTE;
  const renewedAt = (lease: KubeObject): number => timeAt(lease.spec, 'renewTime') ?? 0;
  const isOfNode = (lease: KubeObject): boolean => namespaceOf(lease) === 'kube-node-lease';
  const leases = snapshot
    .list(LEASE)
    .filter((lease) => !isOfNode(lease) || !isSilent(snapshot.get(NODE, '', lease.metadata.name)));
  const time = latest(leases.map(renewedAt));
  const fresh = leases.filter((lease) => time - renewedAt(lease) <= holdsFor);
  const holders = new Set(fresh.map((lease) => textAt(lease.spec, 'holderIdentity')));
  return { time: holders.size > 1 || fresh.some(isOfNode) ? time : 0, basis: "the leases' renewals", holdsFor };
}

export function ticksIn(snapshot: Snapshot): TimeMark[] {
  return [renewals(snapshot), heartbeats(snapshot)].filter(({ time }) => time > 0);
}
