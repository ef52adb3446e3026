import { conditionOf, conditionsOf } from '../../model/condition';
import { at, listAt, numberAt, textAt, timeAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { countOf, linksTo, named, observed, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { createdAt, isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import type { Rules, State, Symptom } from '../../rules/hooks';
import { inOrder } from '../../rules/steps';
import { MINUTE } from '../../model/time';
import { writersOf } from '../../model/writers';
import { controllerNamed } from '../kubernetes/controllers';
import { drainLeads } from '../kubernetes/drain';
import { CERTIFICATE_SIGNING_REQUEST, NODE, POD } from '../kubernetes/kinds';
import { hookLeads, neverJoined, type Hook } from '../kubernetes/machine-deletion';
import { runningIn, scaledToZero } from '../kubernetes/workloads';
import { CLUSTER_OPERATOR, CONTROL_PLANE_MACHINE_SET, MAPI_MACHINE, MAPI_MACHINE_SET } from './kinds';
import { clusterVersionOf } from './layout';

const HOME = 'openshift-machine-api';
/** A new member joins, and the static Pods then roll out on every control plane node. */
const ETCD_MOVES_IN = 60 * MINUTE;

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

function deletionLeads(machine: KubeObject, inquiry: Inquiry): Lead[] {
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
      ...hookLeads(machine, hooks, inquiry, owners.some(Boolean) ? ETCD_MOVES_IN : undefined),
      ...linksTo(owners, TRUST.named),
      ...linksTo(replacements, TRUST.named),
    ];
  }
  const nodeName = nodeNameOf(machine) ?? '';
  if (isDrained(machine)) return [];
  return [
    ...drainLeads(machine, nodeName, inquiry.complaints(machine), inquiry),
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], TRUST.probable),
  ];
}

function pendingRequests(machine: KubeObject, inquiry: Inquiry): Fault[] {
  const pending = inquiry
    .list(CERTIFICATE_SIGNING_REQUEST)
    .filter(
      (request) =>
        conditionsOf(request).length === 0 &&
        textAt(request, 'spec', 'signerName')?.includes('kubelet') &&
        inquiry.hasLasted(createdAt(request), 10 * MINUTE),
    );
  const [request] = pending;
  if (!request) return [];
  const text = `${named(machine)} has an instance and no Node, while ${countOf(pending.length, 'kubelet certificate request')} (CSR) stay Pending with nobody approving them`;
  return [
    {
      ...neverJoined(machine),
      weight: WEIGHT.likely,
      lastResort: false,
      text,
      evidence: [observed(request, `${named(request)} is Pending: neither approved nor denied`)],
      nextSteps: [
        {
          text: "Read the machine approver's log. If the request is this Machine's, approve it.",
          command: kubectl('certificate approve', request),
        },
      ],
    },
  ];
}

function machineLeads(machine: KubeObject, inquiry: Inquiry): Lead[] {
  if (isDeleting(machine)) return deletionLeads(machine, inquiry);
  const nodeName = nodeNameOf(machine);
  if (nodeName || textAt(machine, 'status', 'phase') !== 'Provisioned')
    return linksTo([inquiry.get(NODE, undefined, nodeName)], TRUST.probable);
  const approvers = runningIn('openshift-cluster-machine-approver', inquiry);
  return [
    ...[neverJoined(machine), ...pendingRequests(machine, inquiry)].map((fault) => ({
      ...fault,
      key: 'node-never-joined',
    })),
    ...linksTo(approvers, TRUST.named),
    ...approvers.flatMap((approver) => scaledToZero(approver, "which approves new nodes' certificates")),
  ];
}

function machineState(machine: KubeObject, state: State): State {
  const phase = textAt(machine, 'status', 'phase') ?? 'Pending';
  if (phase === 'Failed' || phase === 'Running' || textAt(machine, 'status', 'authoritativeAPI') === 'ClusterAPI')
    return { ...state, phase };
  const since = createdAt(machine);
  return { phase, since, symptoms: [{ text: `has been ${phase}`, since, patience: 30 * MINUTE }] };
}

/** Its controller creates Machines as soon as it sees the count, so a set that has been seen and is short is stuck. */
function shortage(set: KubeObject, wanted: number): Symptom[] {
  const made = numberAt(set, 'status', 'replicas') ?? 0;
  const isSeen = (numberAt(set, 'status', 'observedGeneration') ?? 0) >= (numberAt(set.metadata, 'generation') ?? 0);
  if (made >= wanted || !isSeen || textAt(set, 'status', 'authoritativeAPI') === 'ClusterAPI') return [];
  const writes = writersOf(set).flatMap((writer) => timeAt(writer, 'time') ?? []);
  const since = writes.length > 0 ? Math.max(...writes) : undefined;
  const evidence = observed(set, `${named(set)} wants ${countOf(wanted, 'Machine')} and has ${made}`, 'status');
  return [{ text: `has created ${made} of ${wanted} Machines`, since, patience: 15 * MINUTE, evidence }];
}

function machinesOf(set: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry.list(MAPI_MACHINE, namespaceOf(set)).filter((machine) => isOwnedBy(machine, set));
}

export const MACHINE_API_RULES: readonly Rules[] = [
  {
    kinds: [MAPI_MACHINE],
    listsEveryCondition: true,
    deletionPatience: 30 * MINUTE,
    conditions: [
      { type: 'InstanceExists', healthy: 'True', meaning: 'The cloud has its instance.' },
      { type: 'Drained', healthy: 'True', meaning: 'Its Node has been emptied.' },
      {
        type: 'Drainable',
        healthy: 'any',
        meaning: 'False while it has a pre-drain hook, as every control plane Machine does.',
      },
      { type: 'Terminable', healthy: 'any', meaning: 'False while it has a pre-terminate hook.' },
    ],
    state: machineState,
    milestones: (machine) =>
      conditionsOf(machine).flatMap(({ type, status, since }) =>
        status === 'True' && /^(?:InstanceExists|Drained)$/.test(type) ? (since ?? []) : [],
      ),
    leads: machineLeads,
    steps: (machine) =>
      isDeleting(machine)
        ? inOrder([
            { title: 'Wait for the pre-drain hooks', isDone: hooksOf(machine, 'pre-drain').length === 0 },
            { title: 'Drain the Node', isDone: isDrained(machine) },
            { title: 'Wait for the pre-terminate hooks', isDone: hooksOf(machine, 'pre-terminate').length === 0 },
            { title: 'Delete the instance and the Node', isDone: false },
          ])
        : [],
    nextSteps: (machine) =>
      textAt(machine, 'status', 'phase') === 'Failed'
        ? [
            {
              text: 'A failed Machine is never tried again. Mend its MachineSet, then delete it.',
              command: kubectl('delete', machine),
            },
          ]
        : [],
  },
  {
    kinds: [MAPI_MACHINE_SET],
    state(set, state) {
      const [wanted = 0, ready = 0] = [numberAt(set, 'spec', 'replicas'), numberAt(set, 'status', 'readyReplicas')];
      if (ready >= wanted) return { ...state, phase: wanted === 0 ? 'ScaledToZero' : 'Running' };
      return {
        phase: 'Scaling',
        symptoms: [
          ...shortage(set, wanted),
          { text: `has ${ready} of ${wanted} Machines ready`, patience: Infinity, busy: true },
          ...state.symptoms,
        ],
      };
    },
    members: machinesOf,
    leads: (set, inquiry) => linksTo(machinesOf(set, inquiry), TRUST.sure),
  },
  {
    kinds: [MAPI_MACHINE, MAPI_MACHINE_SET, CONTROL_PLANE_MACHINE_SET],
    parent: (object, inquiry) =>
      inquiry.get(MAPI_MACHINE_SET, namespaceOf(object), ownersOf(object)[0]?.name) ??
      clusterVersionOf(object, inquiry),
    controller: (_object, inquiry, finalizer) =>
      finalizer && !finalizer.includes('machine.openshift.io')
        ? undefined
        : controllerNamed('machine-api-controllers', HOME, inquiry),
  },
  {
    kinds: [NODE],
    // Once it is drained its instance is stopped, and the Machine says why that does not end.
    isExcused: (node, inquiry) =>
      inquiry
        .seen(MAPI_MACHINE, HOME)
        .some((machine) => nodeNameOf(machine) === node.metadata.name && isDeleting(machine) && isDrained(machine)),
    leads: (node, inquiry) =>
      linksTo(
        inquiry
          .list(MAPI_MACHINE, HOME)
          .filter((machine) => nodeNameOf(machine) === node.metadata.name && !isDeleting(machine)),
        TRUST.sure,
      ),
  },
  {
    kinds: [POD],
    // A Pod may have no node to go to because the Machines for it never came.
    leads: (pod, inquiry) =>
      conditionOf(pod, 'PodScheduled')?.status === 'False'
        ? linksTo(
            inquiry.seen(MAPI_MACHINE, HOME).filter((machine) => !isDeleting(machine)),
            TRUST.named,
          )
        : [],
  },
];
