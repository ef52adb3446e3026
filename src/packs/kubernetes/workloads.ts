import { conditionOf } from '../../model/condition';
import { at, flagAt, numberAt, textAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { countOf, linksTo, named, observed, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { createdAt, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { conditionEvidence } from '../../rules/message';
import type { Rules, State } from '../../rules/hooks';
import { HOUR, MINUTE } from '../../model/time';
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

function runs(workload: KubeObject, pod: KubeObject): boolean {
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

export function scaledToZero(workload: KubeObject, role: string, weight: number = WEIGHT.certain): Fault[] {
  if (isKind(workload, POD) || numberAt(workload, 'spec', 'replicas') !== 0) return [];
  return [
    {
      code: 'scaled-to-zero',
      cause: workload,
      weight,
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
    symptoms.push({ text, patience: Infinity, evidence: observed(workload, `${named(workload)} ${text}`, 'status') });
  }
  return { phase: symptoms.length === 0 ? 'Ready' : ready === 0 ? 'Unavailable' : 'Progressing', symptoms };
}

function workloadLeads(workload: KubeObject, inquiry: Inquiry): Lead[] {
  const pods = podsOf(workload, inquiry);
  const available = conditionOf(workload, 'Available');
  const { wanted, ready } = replicasOf(workload);
  if (pods.length > 0 || wanted === 0 || ready > 0 || available?.status !== 'False') return linksTo(pods, TRUST.sure);
  if (conditionOf(workload, 'ReplicaFailure')?.status === 'True') return [];
  return [
    {
      code: 'pod-not-ready',
      cause: workload,
      weight: WEIGHT.plausible + 2,
      settlesIn: 30 * MINUTE,
      text: `${named(workload)} has 0 of ${countOf(wanted, 'Pod')} available, and no Pod of it was found to say why`,
      evidence: [conditionEvidence(workload, available)],
      notChecked: [`The Pods of ${named(workload)}`],
    },
  ];
}

function jobState(job: KubeObject): State {
  const failure = conditionOf(job, 'Failed');
  if (failure?.status === 'True') {
    const symptom = {
      text: 'failed',
      since: failure.since,
      patience: 0,
      final: true,
      evidence: conditionEvidence(job, failure),
    };
    return { phase: 'Failed', since: failure.since, symptoms: [symptom] };
  }
  if (conditionOf(job, 'Complete')?.status === 'True' || at(job, 'status', 'completionTime'))
    return { phase: 'Complete', symptoms: [] };
  return {
    phase: 'Running',
    symptoms: [{ text: 'has been running', since: createdAt(job), patience: 2 * HOUR, busy: true }],
  };
}

function jobLeads(job: KubeObject, inquiry: Inquiry): Lead[] {
  const { phase } = inquiry.state(job);
  if (phase === 'Complete') return [];
  const pods = podsOf(job, inquiry).toSorted((a, b) => (createdAt(a) ?? 0) - (createdAt(b) ?? 0));
  const failed = pods.filter((pod) => textAt(pod, 'status', 'phase') === 'Failed');
  const tries = numberAt(job, 'status', 'failed') ?? failed.length;
  const leads: Lead[] = [
    ...linksTo(
      pods.filter((pod) => !failed.includes(pod)),
      TRUST.sure,
      { awaited: true },
    ),
    ...linksTo(phase === 'Failed' || tries >= MANY_TRIES ? failed.slice(-1) : [], TRUST.sure),
  ];
  const failure = conditionOf(job, 'Failed');
  if (failure?.status !== 'True') return leads;
  const [complaint] = inquiry.complaints(job);
  const fault: Fault = {
    code: 'run-failed',
    cause: job,
    weight: WEIGHT.likely - 4,
    text: `${named(job)} failed and will not be retried: ${quote(complaint?.text ?? failure.reason ?? 'Failed')}`,
    evidence: [conditionEvidence(job, failure)],
    nextSteps: [
      {
        text: 'Mend the cause, then delete the Job so that whatever made it makes it again.',
        command: kubectl('delete', job),
      },
    ],
  };
  return [...leads, fault];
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
    standing: 'workload',
    aggregates: true,
    state: workloadState,
    members: podsOf,
    leads: workloadLeads,
  },
  {
    kinds: [DEPLOYMENT],
    conditions: [
      { type: 'Available', healthy: 'True', relayed: true, meaning: 'Enough of its Pods are ready.' },
      {
        type: 'Progressing',
        healthy: 'True',
        relayed: true,
        failure: true,
        meaning: 'The rollout moves or is complete. False means that it passed its deadline.',
      },
      { type: 'ReplicaFailure', healthy: 'False', meaning: 'Its Pods cannot be created.' },
    ],
    pause(deployment) {
      const { wanted, updated } = replicasOf(deployment);
      if (!flagAt(deployment, 'spec', 'paused') || updated >= wanted) return undefined;
      return {
        code: 'paused',
        setting: 'spec.paused: true',
        field: ['spec', 'paused'],
        lift: { spec: { paused: false } },
      };
    },
  },
  {
    kinds: [JOB],
    standing: 'part',
    conditions: [
      { type: 'Failed', healthy: 'False', relayed: true, meaning: 'It gave up, and will not try again.' },
      { type: 'FailureTarget', healthy: 'any' },
    ],
    state: jobState,
    isExcused: isMadeGood,
    members: podsOf,
    leads: jobLeads,
  },
];
