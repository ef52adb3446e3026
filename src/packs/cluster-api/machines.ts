import { conditionOf, conditionsAt, conditionsOf, type Condition } from '../../model/condition';
import { at, fieldsAt, flagAt, textAt } from '../../model/field';
import {
  annotationOf,
  createdAt,
  deletingSince,
  isDeleting,
  namespaceOf,
  refOf,
  type KubeObject,
} from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, named, type Basis, type Fault, type LinkOrFault } from '../../rules/fault';
import type { GuestSearch } from '../../rules/guest';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence, conditionMessage, type Message } from '../../rules/message';
import { inOrder } from '../../rules/steps';
import { blockingBudgets } from '../kubernetes/before-upgrade';
import { controllerCauses } from '../kubernetes/controllers';
import { detachCauses, drainCauses } from '../kubernetes/drain';
import { NODE } from '../kubernetes/kinds';
import { hookCauses, hooksBeforeDelete, neverJoined, type Hook } from '../kubernetes/machine-deletion';
import { initializerCauses } from '../kubernetes/nodes';
import { follow } from '../kubernetes/references';
import { labelsOf, selects } from '../kubernetes/selector';
import { capiClusterOf, hasInfrastructure } from './clusters';
import { joinCauses, nodeCauses, unwellStaticPods } from './in-guest';
import { MACHINE, MACHINE_HEALTH_CHECK } from './kinds';

/** In order. Each has the reason that v1beta2 gives for it, and the condition that v1beta1 does. */
const DELETION = [
  {
    stage: 'pre-drain',
    title: 'Wait for the pre-drain hooks',
    reason: 'WaitingForPreDrainHook',
    condition: 'PreDrainDeleteHookSucceeded',
  },
  { stage: 'drain', title: 'Drain the Node', reason: 'DrainingNode', condition: 'DrainingSucceeded' },
  {
    stage: 'detach',
    title: 'Wait for the volumes to detach',
    reason: 'WaitingForVolumeDetach',
    condition: 'VolumeDetachSucceeded',
  },
  {
    stage: 'pre-terminate',
    title: 'Wait for the pre-terminate hooks',
    reason: 'WaitingForPreTerminateHook',
    condition: 'PreTerminateDeleteHookSucceeded',
  },
  { stage: 'instance', title: 'Delete the instance', reason: 'WaitingForInfrastructureDeletion', condition: '' },
  {
    stage: 'node',
    title: 'Delete the bootstrap data and the Node',
    reason: 'WaitingForBootstrapDeletion',
    condition: '',
  },
] as const;

const HOOK = /^(pre-drain|pre-terminate)\.delete\.hook\.machine\.cluster\.x-k8s\.io\/(.+)$/;
/** Always on a kubeadm control plane Machine, and removed after every other hook. */
const ETCD_HOOK = 'kcp-cleanup';

function hooksOf(machine: KubeObject, stage: Hook['stage']): Hook[] {
  return Object.keys(fieldsAt(machine.metadata, 'annotations')).flatMap((key): Hook[] => {
    const [, written, name] = HOOK.exec(key) ?? [];
    const field = ['metadata', 'annotations', key];
    return written === stage && name
      ? [{ stage, name, owner: textAt(machine, ...field), field, setting: `the annotation ${key}` }]
      : [];
  });
}

function deletionStep(
  machine: KubeObject,
  inquiry: Inquiry,
): { stage: (typeof DELETION)[number]['stage']; said?: Condition } {
  const infrastructure = follow(machine, inquiry, 'spec', 'infrastructureRef');
  // Conditions of skipped steps are left as they were.
  if (infrastructure && isDeleting(infrastructure)) return { stage: 'instance' };
  const deleting = [...conditionsOf(machine), ...conditionsAt(machine, 'status', 'v1beta2', 'conditions')].find(
    ({ type }) => type === 'Deleting',
  );
  const step =
    DELETION.find(({ reason }) => reason === deleting?.reason) ??
    DELETION.findLast(({ condition }) => conditionOf(machine, condition)?.status === 'False');
  if (step)
    return {
      stage: step.stage,
      said: step.reason === deleting?.reason ? deleting : conditionOf(machine, step.condition),
    };
  if (hooksOf(machine, 'pre-drain').length > 0) return { stage: 'pre-drain' };
  if (hooksOf(machine, 'pre-terminate').some(({ name }) => name !== ETCD_HOOK)) return { stage: 'pre-terminate' };
  return { stage: infrastructure ? 'instance' : 'node' };
}

/** A provider that sets a hook names it after itself. */
function providerHookCauses(machine: KubeObject, hooks: readonly Hook[], inquiry: Inquiry): LinkOrFault[] {
  const cluster = capiClusterOf(machine, inquiry);
  const parts = [
    follow(machine, inquiry, 'spec', 'infrastructureRef'),
    cluster && follow(cluster, inquiry, 'spec', 'controlPlaneRef'),
  ];
  return parts.flatMap((part) => {
    const provider = part?.kind.toLowerCase().replace(/machine$|controlplane$/, '');
    const hook = hooks.find(({ name, owner }) => provider && `${name} ${owner}`.toLowerCase().includes(provider));
    const controller = hook && part && inquiry.controller(part);
    if (!controller) return [];
    return [
      ...controllerCauses(controller, `which owns hook ${hook.name}`, inquiry),
      ...linksTo([part], 'certain', { awaited: true }),
    ];
  });
}

function drainReports(machine: KubeObject, said: Condition | undefined, inquiry: Inquiry): Message[] {
  return [...inquiry.errors(machine), ...(said ? [conditionMessage(machine, said)] : [])];
}

function deletionCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const { stage, said } = deletionStep(machine, inquiry);
  const nodeName = textAt(machine, 'status', 'nodeRef', 'name') ?? '';
  const waiting = (code: Fault['code'], what: string, basis: Basis): Fault[] =>
    said
      ? [
          {
            code,
            cause: machine,
            basis,
            settlesIn: 20 * MINUTE,
            unlessWaiting: code === 'drain-stalled',
            text: `${named(machine)} waits for ${what}`,
            quote: said.message ?? said.reason ?? '',
            evidence: [conditionEvidence(machine, said)],
          },
        ]
      : [];
  const node = inquiry.get(NODE, undefined, nodeName);
  if (stage === 'drain') {
    // A Machine's drain can be given a timeout, so there is a way out even where no replica helps.
    const withTimeout = (cause: LinkOrFault): LinkOrFault =>
      'code' in cause &&
      (cause.code === 'budget-blocks-drain' || /Pods? \S+\/.*disruption budget/s.test(cause.quote ?? ''))
        ? { ...cause, remedies: [{ id: 'unblock-drain', title: 'Unblock Drain', target: refOf(cause.cause) }] }
        : cause;
    return [
      ...drainCauses(machine, nodeName, drainReports(machine, said, inquiry), inquiry).map(withTimeout),
      ...linksTo([node], 'likely'),
      ...waiting('drain-stalled', `node ${nodeName} to drain`, 'general').map(withTimeout),
    ];
  }
  if (stage === 'detach')
    return [
      ...detachCauses(nodeName, inquiry),
      ...waiting('volume-not-detached', `the volumes of node ${nodeName} to detach`, 'specific'),
    ];
  if (stage === 'instance')
    return linksTo([follow(machine, inquiry, 'spec', 'infrastructureRef')], 'certain', { awaited: true });
  if (stage === 'node')
    return linksTo(
      [follow(machine, inquiry, 'spec', 'bootstrap', 'configRef'), node].filter((part) => part && isDeleting(part)),
      'certain',
    );
  const hooks = hooksOf(machine, stage);
  const others = hooks.filter(({ name }) => name !== ETCD_HOOK);
  if (others.length > 0)
    return [...hookCauses(machine, others, inquiry), ...providerHookCauses(machine, others, inquiry)];
  const cluster = capiClusterOf(machine, inquiry);
  const controlPlane = cluster && follow(cluster, inquiry, 'spec', 'controlPlaneRef');
  const own = hookCauses(machine, hooks, inquiry).map((lead): LinkOrFault =>
    'code' in lead ? { ...lead, basis: 'hint' } : lead,
  );
  return [...own, ...linksTo([controlPlane], 'certain', { awaited: true })];
}

function blockedRemediation(machine: KubeObject, inquiry: Inquiry): Fault[] {
  if (conditionOf(machine, 'HealthCheckSucceeded')?.status !== 'False') return [];
  return inquiry.list(MACHINE_HEALTH_CHECK, namespaceOf(machine)).flatMap((check): Fault[] => {
    const allowed = conditionOf(check, 'RemediationAllowed');
    if (allowed?.status !== 'False' || !selects(at(check, 'spec', 'selector'), labelsOf(machine))) return [];
    const text = `${named(check)} replaces no unhealthy Machine`;
    return [
      {
        code: 'remediation-blocked',
        cause: check,
        basis: 'specific',
        text,
        quote: allowed.message ?? allowed.reason,
        evidence: [conditionEvidence(check, allowed)],
      },
    ];
  });
}

/** What the Machine repeats of a Node that is out of sight. */
function unreadyNode(machine: KubeObject, nodeName: string): Fault[] {
  const said = conditionOf(machine, 'NodeReady');
  if (!said || !/^Node(?:NotReady|ReadyUnknown)$/.test(said.reason ?? '')) return [];
  return [
    {
      code: 'node-not-ready',
      cause: machine,
      basis: 'hint',
      unlessWaiting: true,
      since: said.since,
      text: `${named(machine)} has the Node ${nodeName}, which is not ready`,
      quote: said.message,
      evidence: [conditionEvidence(machine, said)],
    },
  ];
}

function machineCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isDeleting(machine)) return deletionCauses(machine, inquiry);
  const hasBootstrap =
    textAt(machine, 'spec', 'bootstrap', 'dataSecretName') !== undefined ||
    flagAt(machine, 'status', 'bootstrapReady') === true;
  const nodeName = textAt(machine, 'status', 'nodeRef', 'name');
  const isProvisioned = hasInfrastructure(machine);
  return [
    ...linksTo([follow(machine, inquiry, 'spec', 'bootstrap', 'configRef')], 'certain', { awaited: !hasBootstrap }),
    ...linksTo([follow(machine, inquiry, 'spec', 'infrastructureRef')], 'certain', {
      awaited: hasBootstrap && !nodeName,
    }),
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], 'certain'),
    ...blockedRemediation(machine, inquiry),
    ...(nodeName ? unreadyNode(machine, nodeName) : []),
    ...(isProvisioned && !nodeName
      ? [
          { ...neverJoined(machine), key: `node-never-joined/${textAt(machine, 'spec', 'clusterName')}` },
          ...initializerCauses(inquiry),
        ]
      : []),
  ];
}

function waitsInGuest(machine: KubeObject, inquiry: Inquiry): GuestSearch[] {
  const nodeName = textAt(machine, 'status', 'nodeRef', 'name');
  if (!nodeName)
    return hasInfrastructure(machine) && !isDeleting(machine) ? [(guest) => joinCauses(machine, guest)] : [];
  // A cluster may manage itself.
  const here = inquiry.seenOne(NODE, undefined, nodeName);
  if (here && textAt(here, 'spec', 'providerID') === textAt(machine, 'spec', 'providerID')) return [];
  if (!isDeleting(machine)) {
    const isUnwell = ['NodeHealthy', 'NodeReady'].some((type) =>
      /False|Unknown/.test(conditionOf(machine, type)?.status ?? ''),
    );
    return isUnwell || unwellStaticPods(machine, nodeName).length > 0
      ? [(guest) => nodeCauses(machine, nodeName, guest)]
      : [];
  }
  const { stage, said } = deletionStep(machine, inquiry);
  if (stage === 'detach') return [(guest) => detachCauses(nodeName, guest)];
  if (stage !== 'drain') return [];
  const reports = drainReports(machine, said, inquiry);
  return [
    (guest) => [
      ...drainCauses(machine, nodeName, reports, guest),
      ...linksTo([guest.get(NODE, undefined, nodeName)], 'likely'),
    ],
  ];
}

function machineMilestones(machine: KubeObject, inquiry: Inquiry): number[] {
  const passed = (isDeleting(machine) ? DELETION.map(({ condition }) => condition) : ['InfrastructureReady'])
    .map((type) => conditionOf(machine, type))
    .flatMap((condition) => (condition?.status === 'True' ? (condition.since ?? []) : []));
  // Its controller deletes the instance only after the drain and the hooks.
  const instance = isDeleting(machine) ? follow(machine, inquiry, 'spec', 'infrastructureRef') : undefined;
  return [passed, (instance && deletingSince(instance)) ?? []].flat();
}

function machineState(machine: KubeObject, state: State, limit: Limit): State {
  if (state.phase === 'Failed' || at(machine, 'status', 'nodeRef') || state.phase === 'Running') return state;
  const since = createdAt(machine);
  const phase = textAt(machine, 'status', 'phase') ?? 'Pending';
  return {
    phase,
    since,
    symptoms: [
      {
        text: `has been ${phase} with no Node`,
        since,
        timeLimit: limit(hasInfrastructure(machine) ? 'joining' : 'provisioning'),
      },
      ...state.symptoms,
    ],
  };
}

export const MACHINE_RULES: Rules = {
  kinds: [MACHINE],
  state: machineState,
  members: (machine, inquiry) => [follow(machine, inquiry, 'spec', 'infrastructureRef') ?? []].flat(),
  milestones: machineMilestones,
  inspect: machineCauses,
  waitsInGuest,
  takesAlong: (machine, inquiry) => [follow(machine, inquiry, 'spec', 'bootstrap', 'configRef') ?? []].flat(),
  beforeDelete(machine, inquiry, { target }) {
    const hooks = [...hooksOf(machine, 'pre-drain'), ...hooksOf(machine, 'pre-terminate')].filter(
      ({ name }) => name !== ETCD_HOOK,
    );
    // No Node is drained while its whole cluster goes.
    const isDrained = target !== inquiry.clusterOf(machine);
    const node = isDrained ? inquiry.seenOne(NODE, undefined, textAt(machine, 'status', 'nodeRef', 'name')) : undefined;
    return [
      ...hooksBeforeDelete(machine, hooks, inquiry),
      ...providerHookCauses(machine, hooks, inquiry).filter((lead) => !('awaited' in lead)),
      ...(node ? blockingBudgets([node], inquiry) : []),
    ];
  },
  steps(machine, inquiry) {
    if (!isDeleting(machine)) return [];
    const { stage } = deletionStep(machine, inquiry);
    const current = DELETION.findIndex((step) => step.stage === stage);
    return inOrder(DELETION.map(({ title }, index) => ({ title, isDone: index < current })));
  },
};

export const MACHINE_NODE_RULES: Rules = {
  kinds: [NODE],
  // Once it is drained its instance is stopped, and the Machine says why that does not end.
  isExcused(node, inquiry) {
    const [namespace, name] = ['cluster-namespace', 'machine'].map((key) =>
      annotationOf(node, `cluster.x-k8s.io/${key}`),
    );
    const machine = inquiry.seenOne(MACHINE, namespace, name);
    return machine !== undefined && isDeleting(machine) && deletionStep(machine, inquiry).stage === 'instance';
  },
};
