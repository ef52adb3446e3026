import { conditionOf, conditionsAt, conditionsOf, type Condition } from '../../model/condition';
import { at, fieldsAt, flagAt, textAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, named, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { annotationOf, createdAt, deletingSince, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { conditionEvidence, conditionRemark } from '../../rules/message';
import type { Rules, State } from '../../rules/hooks';
import { inOrder } from '../../rules/steps';
import { MINUTE } from '../../model/time';
import { controllerLeads } from '../kubernetes/controllers';
import { detachLeads, drainLeads } from '../kubernetes/drain';
import { NODE } from '../kubernetes/kinds';
import { hookLeads, neverJoined, type Hook } from '../kubernetes/machine-deletion';
import { initializerLeads } from '../kubernetes/nodes';
import { follow } from '../kubernetes/references';
import { labelsOf, selects } from '../kubernetes/selector';
import { capiClusterOf, hasInfrastructure } from './clusters';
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
function providerHookLeads(machine: KubeObject, hooks: readonly Hook[], inquiry: Inquiry): Lead[] {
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
      ...controllerLeads(controller, `which owns hook ${hook.name}`, inquiry),
      ...linksTo([part], TRUST.sure, { awaited: true }),
    ];
  });
}

function deletionLeads(machine: KubeObject, inquiry: Inquiry): Lead[] {
  const { stage, said } = deletionStep(machine, inquiry);
  const nodeName = textAt(machine, 'status', 'nodeRef', 'name') ?? '';
  const waiting = (code: Fault['code'], what: string, weight: number): Fault[] =>
    said
      ? [
          {
            code,
            cause: machine,
            weight,
            settlesIn: 20 * MINUTE,
            lastResort: code === 'drain-stalled',
            text: `${named(machine)} waits for ${what}: ${quote(said.message ?? said.reason ?? '')}`,
            evidence: [conditionEvidence(machine, said)],
          },
        ]
      : [];
  const node = inquiry.get(NODE, undefined, nodeName);
  if (stage === 'drain') {
    const remarks = [...inquiry.complaints(machine), ...(said ? [conditionRemark(machine, said)] : [])];
    return [
      ...drainLeads(machine, nodeName, remarks, inquiry),
      ...linksTo([node], TRUST.probable),
      ...waiting('drain-stalled', `node ${nodeName} to drain`, WEIGHT.plausible),
    ];
  }
  if (stage === 'detach')
    return [
      ...detachLeads(nodeName, inquiry),
      ...waiting('volume-not-detached', `the volumes of node ${nodeName} to detach`, WEIGHT.plausible + 6),
    ];
  if (stage === 'instance')
    return linksTo([follow(machine, inquiry, 'spec', 'infrastructureRef')], TRUST.sure, { awaited: true });
  if (stage === 'node')
    return linksTo(
      [follow(machine, inquiry, 'spec', 'bootstrap', 'configRef'), node].filter((part) => part && isDeleting(part)),
      TRUST.sure,
    );
  const hooks = hooksOf(machine, stage);
  const others = hooks.filter(({ name }) => name !== ETCD_HOOK);
  if (others.length > 0)
    return [...hookLeads(machine, others, inquiry), ...providerHookLeads(machine, others, inquiry)];
  const cluster = capiClusterOf(machine, inquiry);
  const controlPlane = cluster && follow(cluster, inquiry, 'spec', 'controlPlaneRef');
  const own = hookLeads(machine, hooks, inquiry).map((lead) =>
    'code' in lead ? { ...lead, weight: WEIGHT.weak + 5 } : lead,
  );
  return [...own, ...linksTo([controlPlane], TRUST.named, { awaited: true })];
}

function blockedRemediation(machine: KubeObject, inquiry: Inquiry): Fault[] {
  if (conditionOf(machine, 'HealthCheckSucceeded')?.status !== 'False') return [];
  return inquiry.list(MACHINE_HEALTH_CHECK, namespaceOf(machine)).flatMap((check): Fault[] => {
    const allowed = conditionOf(check, 'RemediationAllowed');
    if (allowed?.status !== 'False' || !selects(at(check, 'spec', 'selector'), labelsOf(machine))) return [];
    const text = `${named(check)} replaces no unhealthy Machine: ${quote(allowed.message ?? allowed.reason ?? '')}`;
    return [
      {
        code: 'remediation-blocked',
        cause: check,
        weight: WEIGHT.plausible + 7,
        text,
        evidence: [conditionEvidence(check, allowed)],
      },
    ];
  });
}

function machineLeads(machine: KubeObject, inquiry: Inquiry): Lead[] {
  if (isDeleting(machine)) return deletionLeads(machine, inquiry);
  const hasBootstrap =
    textAt(machine, 'spec', 'bootstrap', 'dataSecretName') !== undefined ||
    flagAt(machine, 'status', 'bootstrapReady') === true;
  const nodeName = textAt(machine, 'status', 'nodeRef', 'name');
  const isProvisioned = hasInfrastructure(machine);
  return [
    ...linksTo([follow(machine, inquiry, 'spec', 'bootstrap', 'configRef')], TRUST.sure, { awaited: !hasBootstrap }),
    ...linksTo([follow(machine, inquiry, 'spec', 'infrastructureRef')], TRUST.sure, {
      awaited: hasBootstrap && !nodeName,
    }),
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], TRUST.sure),
    ...blockedRemediation(machine, inquiry),
    ...(isProvisioned && !nodeName
      ? [
          { ...neverJoined(machine), key: `node-never-joined/${textAt(machine, 'spec', 'clusterName')}` },
          ...initializerLeads(inquiry),
        ]
      : []),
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

function machineState(machine: KubeObject, state: State): State {
  if (state.phase === 'Failed' || at(machine, 'status', 'nodeRef') || state.phase === 'Running') return state;
  const since = createdAt(machine);
  const phase = textAt(machine, 'status', 'phase') ?? 'Pending';
  return {
    phase,
    since,
    symptoms: [
      { text: `has been ${phase} with no Node`, since, patience: (hasInfrastructure(machine) ? 30 : 40) * MINUTE },
      ...state.symptoms,
    ],
  };
}

export const MACHINE_RULES: Rules = {
  kinds: [MACHINE],
  deletionPatience: 30 * MINUTE,
  state: machineState,
  members: (machine, inquiry) => [follow(machine, inquiry, 'spec', 'infrastructureRef') ?? []].flat(),
  milestones: machineMilestones,
  leads: machineLeads,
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
