import { conditionOf } from '../../model/condition';
import { listAt, textAt } from '../../model/field';
import { createdAt, finalizersOf, isDeleting, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { printedFormOf } from '../../model/printed';
import { linksTo, named, observed, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { containersOf } from './containers';
import { NODE, PERSISTENT_VOLUME_CLAIM, POD } from './kinds';
import { forgottenCordon, initializerCauses, isCordoned } from './nodes';
import { MANY_RESTARTS, podFaults } from './pod-faults';
import { podMessages } from './pod-messages';
import { attachmentsOf, claimNamesOf, waitForClaim } from './volumes';
import { workloadOf } from './workloads';

const REPLACES_PODS = new Set(['ReplicaSet', 'StatefulSet', 'DaemonSet']);

function podState(pod: KubeObject, _soFar: State, limit: Limit): State {
  const phase = textAt(pod, 'status', 'phase') ?? 'Pending';
  const ready = conditionOf(pod, 'Ready');
  const containers = containersOf(pod);
  if (phase === 'Failed') {
    const isReplaced = ownersOf(pod).some(({ kind }) => REPLACES_PODS.has(kind));
    return { phase, symptoms: isReplaced ? [] : [{ text: 'failed', since: ready?.since, timeLimit: 0, final: true }] };
  }
  const isReady = ready
    ? ready.status === 'True'
    : phase === 'Running' && containers.every((container) => container.isReady);
  if (phase === 'Succeeded' || isReady) return { phase, symptoms: [] };
  const reason = containers.find(({ waiting }) => waiting)?.waiting?.reason;
  // Each restart renews the Ready condition.
  const isRestless = containers.some(({ restarts }) => restarts >= MANY_RESTARTS);
  const since = isRestless ? undefined : (ready?.since ?? createdAt(pod));
  const text = since === undefined ? 'is not ready' : phase === 'Pending' ? 'has been Pending' : 'has not been ready';
  const failure =
    isRestless ||
    conditionOf(pod, 'PodScheduled')?.reason === 'Unschedulable' ||
    containers.some(
      ({ waiting, hasEnded, exit }) =>
        /BackOff|Err|Invalid/.test(waiting?.reason ?? '') || (hasEnded && exit?.code !== 0),
    );
  return { phase: reason ?? phase, since, symptoms: [{ text, since, timeLimit: limit('starting'), failure }] };
}

function nodeCauses(pod: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const nodeName = textAt(pod, 'spec', 'nodeName');
  if (nodeName)
    return linksTo(
      [inquiry.get(NODE, undefined, nodeName)].filter((node) => node && conditionOf(node, 'Ready')?.status !== 'True'),
      'certain',
    );
  const refusal = conditionOf(pod, 'PodScheduled')?.message ?? '';
  const cordoned = /were unschedulable/.test(refusal) ? inquiry.list(NODE).filter(isCordoned) : [];
  return [
    ...linksTo(cordoned, 'certain', { awaited: true }),
    ...cordoned.filter((node) => inquiry.state(node).phase === 'Ready').flatMap(forgottenCordon),
    ...(/uninitialized/.test(refusal) ? initializerCauses(inquiry) : []),
    ...(/unreachable|not-ready/.test(refusal) ? linksTo(inquiry.list(NODE), 'certain') : []),
  ];
}

function podCauses(pod: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isDeleting(pod)) {
    if (finalizersOf(pod).length > 0) return nodeCauses(pod, inquiry);
    const [error] = inquiry.errors(pod);
    const kubelet = `the kubelet on ${textAt(pod, 'spec', 'nodeName') ?? 'its node'} has not stopped it`;
    // Its finalizers are never printed.
    const text = printedFormOf(pod)
      ? `${named(pod)} is still there: a finalizer holds it, or ${kubelet}`
      : `${named(pod)} has outstayed its grace period: ${kubelet}`;
    const evidence = [error?.evidence ?? observed(pod, text, 'metadata', 'deletionTimestamp')];
    return [
      ...nodeCauses(pod, inquiry),
      { code: 'pod-not-ready', cause: pod, basis: 'hint', unlessWaiting: true, text, quote: error?.text, evidence },
    ];
  }
  const isPending = textAt(pod, 'status', 'phase') === 'Pending';
  const claims = isPending
    ? claimNamesOf(pod).flatMap((name) => inquiry.get(PERSISTENT_VOLUME_CLAIM, namespaceOf(pod), name) ?? [])
    : [];
  const attachments =
    listAt(pod, 'status', 'containerStatuses').length > 0
      ? claims.flatMap((claim) => attachmentsOf(textAt(claim, 'spec', 'volumeName'), inquiry))
      : [];
  return [
    ...podFaults(pod, inquiry),
    ...(inquiry.isTroubled(pod) && textAt(pod, 'status', 'phase') !== 'Failed' ? nodeCauses(pod, inquiry) : []),
    ...claims.flatMap((claim) => waitForClaim(pod, claim, inquiry)),
    ...linksTo(attachments, 'certain'),
  ];
}

export const POD_RULES: Rules = {
  kinds: [POD],

  state: podState,
  parent: (pod, inquiry) =>
    ownersOf(pod).some(({ kind }) => kind === 'ReplicaSet') ? workloadOf(pod, inquiry) : undefined,
  messages: podMessages,
  inspect: podCauses,
};
