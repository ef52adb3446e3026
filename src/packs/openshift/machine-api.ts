import { conditionOf, conditionsOf } from '../../model/condition';
import { at, listAt, numberAt, textAt, timeAt } from '../../model/field';
import { createdAt, isDeleting, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { writersOf } from '../../model/writers';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State, Symptom } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { inOrder } from '../../rules/steps';
import { counted } from '../../text/plural';
import { isPending, pendingEvidence } from '../kubernetes/certificate-requests';
import { blockingBudgets } from '../kubernetes/before-upgrade';
import { drainCauses } from '../kubernetes/drain';
import { CERTIFICATE_SIGNING_REQUEST, NODE, POD } from '../kubernetes/kinds';
import { hookCauses, hooksBeforeDelete, neverJoined, type Hook } from '../kubernetes/machine-deletion';
import { runningIn, scaledToZero } from '../kubernetes/workloads';
import { CLUSTER_OPERATOR, MAPI_MACHINE, MAPI_MACHINE_SET } from './kinds';

const HOME = 'openshift-machine-api';

function hooksOf(machine: KubeObject, stage: Hook['stage']): Hook[] {
  const list = ['spec', 'lifecycleHooks', stage === 'pre-drain' ? 'preDrain' : 'preTerminate'];
  return listAt(machine, ...list).map((hook, index) => {
    const [name = '', owner] = [textAt(hook, 'name'), textAt(hook, 'owner')];
    return {
      stage,
      name,
      owner,
      field: [...list, index],
      setting: `the hook ${name} of ${owner} in ${list.join('.')}`,
    };
  });
}

function nodeNameOf(machine: KubeObject): string | undefined {
  return textAt(machine, 'status', 'nodeRef', 'name');
}

function isDrained(machine: KubeObject): boolean {
  const isSkipped = at(machine.metadata, 'annotations', 'machine.openshift.io/exclude-node-draining') !== undefined;
  return isSkipped || !nodeNameOf(machine) || conditionOf(machine, 'Drained')?.status === 'True';
}

function deletionCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const early = hooksOf(machine, 'pre-drain');
  const hooks = early.length > 0 || !isDrained(machine) ? early : hooksOf(machine, 'pre-terminate');
  if (hooks.length > 0) {
    const owners = hooks.map(({ owner }) =>
      inquiry.get(CLUSTER_OPERATOR, undefined, owner?.replace('clusteroperator/', '')),
    );
    // etcd lets a member go only once its replacement has joined.
    const replacements = owners.some(Boolean)
      ? inquiry.list(MAPI_MACHINE, namespaceOf(machine)).filter((other) => !isDeleting(other))
      : [];
    return [
      ...hookCauses(machine, hooks, inquiry, owners.some(Boolean) ? inquiry.limit(machine, 'etcdHook') : undefined),
      ...linksTo(owners, 'certain'),
      ...linksTo(replacements, 'certain'),
    ];
  }
  const nodeName = nodeNameOf(machine) ?? '';
  if (isDrained(machine)) return [];
  return [
    ...drainCauses(machine, nodeName, inquiry.errors(machine), inquiry),
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], 'likely'),
  ];
}

function pendingRequests(machine: KubeObject, inquiry: Inquiry): Fault[] {
  const pending = inquiry
    .list(CERTIFICATE_SIGNING_REQUEST)
    .filter(
      (request) =>
        isPending(request) &&
        textAt(request, 'spec', 'signerName')?.includes('kubelet') &&
        inquiry.hasLasted(createdAt(request), 10 * MINUTE),
    );
  const [request] = pending;
  if (!request) return [];
  const text = `${named(machine)} has an instance and no Node, while ${counted(pending.length, 'kubelet certificate request')} (CSR) stay Pending with nobody approving them`;
  return [
    {
      ...neverJoined(machine),
      basis: 'specific',
      unlessWaiting: false,
      text,
      evidence: [pendingEvidence(request)],
      nextSteps: [
        {
          text: "Read the machine approver's log. If the request is this Machine's, approve it.",
          command: kubectl('certificate approve', request),
        },
      ],
    },
  ];
}

function machineCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isDeleting(machine)) return deletionCauses(machine, inquiry);
  const nodeName = nodeNameOf(machine);
  if (nodeName || textAt(machine, 'status', 'phase') !== 'Provisioned')
    return linksTo([inquiry.get(NODE, undefined, nodeName)], 'likely');
  const approvers = runningIn('openshift-cluster-machine-approver', inquiry);
  return [
    ...[neverJoined(machine), ...pendingRequests(machine, inquiry)].map((fault) => ({
      ...fault,
      key: 'node-never-joined',
    })),
    ...linksTo(approvers, 'certain'),
    ...approvers.flatMap((approver) => scaledToZero(approver, "which approves new nodes' certificates")),
  ];
}

function machineState(machine: KubeObject, state: State, limit: Limit): State {
  const phase = textAt(machine, 'status', 'phase') ?? 'Pending';
  if (phase === 'Failed' || phase === 'Running' || textAt(machine, 'status', 'authoritativeAPI') === 'ClusterAPI')
    return { ...state, phase };
  const since = createdAt(machine);
  return { phase, since, symptoms: [{ text: `has been ${phase}`, since, timeLimit: limit('provisioning') }] };
}

/** Its controller creates Machines as soon as it sees the count, so a set that has been seen and is short is stuck. */
function shortage(set: KubeObject, wanted: number, timeLimit: number): Symptom[] {
  const made = numberAt(set, 'status', 'replicas') ?? 0;
  const isSeen = (numberAt(set, 'status', 'observedGeneration') ?? 0) >= (numberAt(set.metadata, 'generation') ?? 0);
  if (made >= wanted || !isSeen || textAt(set, 'status', 'authoritativeAPI') === 'ClusterAPI') return [];
  const writes = writersOf(set).flatMap((writer) => timeAt(writer, 'time') ?? []);
  const since = writes.length > 0 ? Math.max(...writes) : undefined;
  const evidence = observed(set, `${named(set)} wants ${counted(wanted, 'Machine')} and has ${made}`, 'status');
  return [{ text: `has created ${made} of ${wanted} Machines`, since, timeLimit, evidence }];
}

export const MACHINE_API_RULES: readonly Rules[] = [
  {
    kinds: [MAPI_MACHINE],
    state: machineState,
    milestones: (machine) =>
      conditionsOf(machine).flatMap(({ type, status, since }) =>
        status === 'True' && /^(?:InstanceExists|Drained)$/.test(type) ? (since ?? []) : [],
      ),
    inspect: machineCauses,
    remedies: (machine, code, inquiry) =>
      code === 'node-never-joined' && pendingRequests(machine, inquiry).length > 0
        ? [{ id: 'approve-csr', title: 'Approve CSR', target: refOf(machine) }]
        : [],
    beforeDelete: (machine, inquiry) => [
      ...hooksBeforeDelete(machine, [...hooksOf(machine, 'pre-drain'), ...hooksOf(machine, 'pre-terminate')], inquiry),
      ...blockingBudgets(
        [(isDrained(machine) ? undefined : inquiry.get(NODE, undefined, nodeNameOf(machine))) ?? []].flat(),
        inquiry,
      ),
    ],
    steps: (machine) =>
      isDeleting(machine)
        ? inOrder([
            { title: 'Wait for the pre-drain hooks', isDone: hooksOf(machine, 'pre-drain').length === 0 },
            { title: 'Drain the Node', isDone: isDrained(machine) },
            { title: 'Wait for the pre-terminate hooks', isDone: hooksOf(machine, 'pre-terminate').length === 0 },
            { title: 'Delete the instance and the Node', isDone: false },
          ])
        : [],
  },
  {
    kinds: [MAPI_MACHINE_SET],
    state(set, state, limit) {
      const [wanted = 0, ready = 0] = [numberAt(set, 'spec', 'replicas'), numberAt(set, 'status', 'readyReplicas')];
      if (ready >= wanted) return { ...state, phase: wanted === 0 ? 'ScaledToZero' : 'Running' };
      return {
        phase: 'Scaling',
        symptoms: [
          ...shortage(set, wanted, limit('creatingMachines')),
          { text: `has ${ready} of ${wanted} Machines ready`, timeLimit: Infinity, busy: true },
          ...state.symptoms,
        ],
      };
    },
  },
  {
    kinds: [NODE],
    // Once it is drained its instance is stopped, and the Machine says why that does not end.
    isExcused: (node, inquiry) =>
      inquiry
        .seen(MAPI_MACHINE, HOME)
        .some((machine) => nodeNameOf(machine) === node.metadata.name && isDeleting(machine) && isDrained(machine)),
    inspect: (node, inquiry) =>
      linksTo(
        inquiry
          .list(MAPI_MACHINE, HOME)
          .filter((machine) => nodeNameOf(machine) === node.metadata.name && !isDeleting(machine)),
        'certain',
      ),
  },
  {
    kinds: [POD],
    // A Pod may have no node to go to because the Machines for it never came.
    inspect: (pod, inquiry) =>
      conditionOf(pod, 'PodScheduled')?.status === 'False'
        ? linksTo(
            inquiry.seen(MAPI_MACHINE, HOME).filter((machine) => !isDeleting(machine)),
            'certain',
          )
        : [],
  },
];
