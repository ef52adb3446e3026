// Waits that every healthy cluster goes through, and that the managers word as failures.
import { conditionOf, conditionsOf } from '../../model/condition';
import { createdAt, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { MINUTE } from '../../model/time';
import { linksTo, named, type Fault, type Link } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence, type Message } from '../../rules/message';
import {
  capiClusterOf,
  clusterNameOf,
  hasControlPlane,
  hasInfrastructure,
  isControlPlaneMachine,
  partAt,
} from './clusters';
import { CLUSTER, MACHINE } from './kinds';

/** The managers try a cluster's API from the moment that it has an address. */
const ATTEMPT = /^(?:Connect|Health probe) failed\b/;
/** From a running instance to an API server that answers behind its load balancer. */
const BOOT = 15 * MINUTE;
const CONTROL_PLANE_BUSY = /ControlPlane \S+ is (?:provisioning|upgrading) \("ControlPlaneIsStable"/;
const OTHER_CHECK = /"(?!ControlPlaneIsStable)\w+" preflight check/;
/** Each only points to another object, which says why. */
const POINTERS = [
  /^(?:[^,]*connection to the workload cluster is down[,\]]?)+$/,
  /^(?:\w+: )?Waiting for control plane to pass preflight checks[^:]*: \[?Machine \S+ (?:reports|does not have)(?!.*ControlPlane \S+ reports)/s,
  /^Cannot assign NodeRefs to MachinePool, no matching Nodes$/,
];
/** A Machine or a set went while its owner was writing to it. */
const LOST_RACE =
  /^[Ff]ailed to (?:sync|patch|update) Machine[^,]* machine(?:set)?s\.cluster\.x-k8s\.io "[^"]+"(?: not found$|: uid mismatch)/;

/** From when on its API should answer. */
function apiDueAt(cluster: KubeObject, inquiry: Inquiry): number {
  const booted = inquiry
    .list(MACHINE, namespaceOf(cluster))
    .filter((machine) => clusterNameOf(machine) === cluster.metadata.name && isControlPlaneMachine(machine))
    .filter(hasInfrastructure)
    .map((machine) => (conditionOf(machine, 'InfrastructureReady')?.since ?? createdAt(machine) ?? 0) + BOOT);
  const initialized = hasControlPlane(cluster)
    ? (conditionOf(cluster, 'ControlPlaneInitialized')?.since ?? 0)
    : Infinity;
  return Math.min(initialized, ...booted);
}

function isHarmlessAttempt(time: number, cluster: KubeObject, inquiry: Inquiry): boolean {
  const probe = conditionOf(cluster, 'RemoteConnectionProbe');
  // Each manager has its own connection, and tries it twice a minute.
  const connected = probe?.status === 'True' ? (probe.since ?? 0) : 0;
  return isDeleting(cluster) || time < Math.max(connected, apiDueAt(cluster, inquiry)) + MINUTE;
}

export function isOrdinaryWait({ text, time = Infinity }: Message, object: KubeObject, inquiry: Inquiry): boolean {
  if (CONTROL_PLANE_BUSY.test(text)) return !OTHER_CHECK.test(text);
  if (ATTEMPT.test(text)) return isKind(object, CLUSTER) && isHarmlessAttempt(time, object, inquiry);
  return LOST_RACE.test(text) || POINTERS.some((pointer) => pointer.test(text));
}

/** The same attempts, once they should succeed. A probe that fails tells as much without a log. */
export function unreachableApi(cluster: KubeObject, inquiry: Inquiry): Fault[] {
  const probe = conditionOf(cluster, 'RemoteConnectionProbe');
  const attempt = inquiry.errors(cluster).find(({ text, isOld }) => !isOld && ATTEMPT.test(text));
  const lost = hasControlPlane(cluster) && probe?.status === 'False' ? probe : undefined;
  const isUnreachable = hasControlPlane(cluster) ? lost : attempt;
  if (!isUnreachable || isDeleting(cluster) || (attempt && attempt.code !== 'network-error')) return [];
  return [
    {
      code: 'network-error',
      cause: cluster,
      basis: 'general',
      since: Math.max(apiDueAt(cluster, inquiry), lost?.since ?? 0),
      text: `${named(cluster)} has an API server that its management cluster cannot reach`,
      quote: attempt?.text ?? lost?.message,
      evidence: [...(attempt ? [attempt.evidence] : []), ...(lost ? [conditionEvidence(cluster, lost)] : [])],
    },
  ];
}

/** No workers are made while the control plane changes. */
export function awaitedControlPlane(set: KubeObject, inquiry: Inquiry): Link[] {
  const isHeld = conditionsOf(set).some(({ message = '' }) => CONTROL_PLANE_BUSY.test(message));
  const cluster = isHeld ? capiClusterOf(set, inquiry) : undefined;
  return linksTo(cluster ? partAt(cluster, 'controlPlaneRef', inquiry) : [], 'certain');
}
