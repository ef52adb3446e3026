import { conditionOf } from '../../model/condition';
import { at, numberAt, textAt } from '../../model/field';
import { createdAt, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import { counted } from '../../text/plural';
import { DAEMON_SET, DEPLOYMENT, JOB, POD, REPLICA_SET, STATEFUL_SET } from './kinds';
import { labelsOf, selects } from './selector';

export const WORKLOAD_KINDS = [DEPLOYMENT, STATEFUL_SET, DAEMON_SET];
/** A Job that has failed this often is not just unlucky. */
const MANY_TRIES = 3;

/** Zero counts are left out of a status. */
export function replicasOf(workload: KubeObject): { wanted: number; ready: number; updated: number; current: number } {
  const count = (field: string): number => numberAt(workload, 'status', field) ?? 0;
  if (isKind(workload, DAEMON_SET)) {
    const [wanted, current] = [count('desiredNumberScheduled'), count('currentNumberScheduled')];
    return {
      wanted,
      current,
      ready: Math.max(count('numberReady'), count('numberAvailable')),
      updated: count('updatedNumberScheduled'),
    };
  }
  const ready = Math.max(count('readyReplicas'), count('availableReplicas'));
  return {
    wanted: numberAt(workload, 'spec', 'replicas') ?? 1,
    ready,
    updated: count('updatedReplicas'),
    current: count('replicas'),
  };
}

export function runs(workload: KubeObject, pod: KubeObject): boolean {
  const [owner] = ownersOf(pod);
  if (!owner) return selects(at(workload, 'spec', 'selector'), labelsOf(pod));
  // A ReplicaSet's name is its Deployment's and one hash, so the ReplicaSets need not be read.
  if (isKind(workload, DEPLOYMENT))
    return owner.kind === REPLICA_SET.kind && owner.name.replace(/-[^-]+$/, '') === workload.metadata.name;
  return isOwnedBy(pod, workload);
}

export function podsOf(workload: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry.list(POD, namespaceOf(workload) ?? '').filter((pod) => runs(workload, pod));
}

export function workloadsIn(namespace: string, inquiry: Inquiry): KubeObject[] {
  return WORKLOAD_KINDS.flatMap((kind) => inquiry.list(kind, namespace));
}

export function workloadOf(pod: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  const namespace = namespaceOf(pod) ?? '';
  return [...workloadsIn(namespace, inquiry), ...inquiry.list(JOB, namespace)].find((workload) => runs(workload, pod));
}

/** A namespace's workloads, and the live Pods that none of them accounts for: static ones, or those of a partial dump. */
export function runningIn(namespace: string, inquiry: Inquiry): KubeObject[] {
  const workloads = workloadsIn(namespace, inquiry);
  const loose = inquiry
    .list(POD, namespace)
    .filter((pod) => inquiry.isTroubled(pod) && textAt(pod, 'status', 'phase') !== 'Failed')
    .filter((pod) => !workloads.some((workload) => runs(workload, pod)));
  return [...workloads, ...loose];
}

/** Gardener's dependency-watchdog stops the controllers that would replace every node while the nodes are cut off. */
export function isStoppedByWatchdog(workload: KubeObject): boolean {
  return (
    at(workload, 'metadata', 'annotations', 'dependency-watchdog.gardener.cloud/meltdown-protection-active') !==
    undefined
  );
}

export function scaledToZero(workload: KubeObject, role: string): Fault[] {
  if (isKind(workload, POD) || numberAt(workload, 'spec', 'replicas') !== 0) return [];
  return [
    {
      code: 'scaled-to-zero',
      cause: workload,
      basis: 'stopped',
      text: `${named(workload)}, ${role}, is scaled to zero`,
      evidence: [observed(workload, `${named(workload)} has spec.replicas: 0 (0 replicas run)`, 'spec', 'replicas')],
      nextSteps: [{ text: 'Scale it up again.', command: kubectl('scale', workload, '--replicas=1') }],
    },
  ];
}

function workloadState(workload: KubeObject, state: State): State {
  const { wanted, ready, updated, current } = replicasOf(workload);
  if (wanted === 0) return { phase: 'ScaledToZero', symptoms: [] };
  const symptoms = state.symptoms.filter(({ busy }) => !busy);
  const isRolling =
    updated < current && at(workload, 'status', 'observedGeneration') !== undefined && isKind(workload, DEPLOYMENT);
  if (at(workload, 'status') !== undefined && (ready < wanted || isRolling)) {
    const text = ready < wanted ? `has ${ready} of ${wanted} Pods ready` : `has ${updated} of ${current} Pods updated`;
    // Counts carry no date, so only the Pods can tell a restart from an outage.
    symptoms.push({ text, timeLimit: Infinity, evidence: observed(workload, `${named(workload)} ${text}`, 'status') });
  }
  return { phase: symptoms.length === 0 ? 'Ready' : ready === 0 ? 'Unavailable' : 'Progressing', symptoms };
}

function workloadCauses(workload: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const pods = podsOf(workload, inquiry);
  const available = conditionOf(workload, 'Available');
  const { wanted, ready } = replicasOf(workload);
  if (pods.length > 0 || wanted === 0 || ready > 0 || available?.status !== 'False') return linksTo(pods, 'certain');
  if (conditionOf(workload, 'ReplicaFailure')?.status === 'True') return [];
  return [
    {
      code: 'pod-not-ready',
      cause: workload,
      basis: 'general',
      settlesIn: inquiry.limit(workload, 'starting'),
      text: `${named(workload)} has 0 of ${counted(wanted, 'Pod')} available, and no Pod of it was found to say why`,
      evidence: [conditionEvidence(workload, available)],
      notChecked: [`The Pods of ${named(workload)}`],
    },
  ];
}

function jobState(job: KubeObject, _soFar: State, limit: Limit): State {
  const failure = conditionOf(job, 'Failed');
  if (failure?.status === 'True') {
    const symptom = {
      text: 'failed',
      since: failure.since,
      timeLimit: 0,
      final: true,
      evidence: conditionEvidence(job, failure),
    };
    return { phase: 'Failed', since: failure.since, symptoms: [symptom] };
  }
  if (conditionOf(job, 'Complete')?.status === 'True' || at(job, 'status', 'completionTime'))
    return { phase: 'Complete', symptoms: [] };
  return {
    phase: 'Running',
    symptoms: [{ text: 'has been running', since: createdAt(job), timeLimit: limit('running'), busy: true }],
  };
}

function jobCauses(job: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const { phase } = inquiry.state(job);
  if (phase === 'Complete') return [];
  const pods = podsOf(job, inquiry).toSorted((a, b) => (createdAt(a) ?? 0) - (createdAt(b) ?? 0));
  const failed = pods.filter((pod) => textAt(pod, 'status', 'phase') === 'Failed');
  const tries = numberAt(job, 'status', 'failed') ?? failed.length;
  const causes: LinkOrFault[] = [
    ...linksTo(
      pods.filter((pod) => !failed.includes(pod)),
      'certain',
      { awaited: true },
    ),
    ...linksTo(phase === 'Failed' || tries >= MANY_TRIES ? failed.slice(-1) : [], 'certain'),
  ];
  const failure = conditionOf(job, 'Failed');
  if (failure?.status !== 'True') return causes;
  const [error] = inquiry.errors(job);
  const fault: Fault = {
    code: 'run-failed',
    cause: job,
    basis: 'specific',
    text: `${named(job)} failed and will not be retried`,
    quote: error?.text ?? failure.reason ?? 'Failed',
    evidence: [conditionEvidence(job, failure)],
    nextSteps: [
      {
        text: 'Mend the cause, then delete the Job so that whatever made it makes it again.',
        command: kubectl('delete', job),
      },
    ],
  };
  return [...causes, fault];
}

/** A failed run is history once a later one of its series has worked. */
function isMadeGood(job: KubeObject, inquiry: Inquiry): boolean {
  const seriesOf = (run: KubeObject): string => run.metadata.name.replace(/-\d+$/, '');
  const isLater = (other: KubeObject): boolean =>
    seriesOf(other) === seriesOf(job) && (createdAt(other) ?? 0) > (createdAt(job) ?? 0);
  return (
    inquiry.state(job).phase === 'Failed' &&
    inquiry.seen(JOB, namespaceOf(job)).some((other) => isLater(other) && inquiry.state(other).phase === 'Complete')
  );
}

export const WORKLOAD_RULES: readonly Rules[] = [
  {
    kinds: WORKLOAD_KINDS,

    state: workloadState,
    members: podsOf,
    inspect: workloadCauses,
  },
  {
    kinds: [JOB],

    state: jobState,
    isExcused: isMadeGood,
    members: podsOf,
    inspect: jobCauses,
  },
];
