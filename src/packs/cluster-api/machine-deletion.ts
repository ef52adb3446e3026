// The step at which a Machine's deletion stands, and what holds it there.
import { conditionOf, conditionsAt, conditionsOf, type Condition } from '../../model/condition';
import { fieldsAt, textAt } from '../../model/field';
import { isDeleting, refOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, named, type Basis, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence, conditionMessage, type Message } from '../../rules/message';
import { controllerCauses } from '../kubernetes/controllers';
import { detachCauses, drainCauses } from '../kubernetes/drain';
import { NODE } from '../kubernetes/kinds';
import { hookCauses, type Hook } from '../kubernetes/machine-deletion';
import { follow } from '../kubernetes/references';
import { capiClusterOf } from './clusters';

/** In order. Each has the reason that v1beta2 gives for it, and the condition that v1beta1 does. */
export const DELETION = [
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
export const ETCD_HOOK = 'kcp-cleanup';

export function hooksOf(machine: KubeObject, stage: Hook['stage']): Hook[] {
  return Object.keys(fieldsAt(machine.metadata, 'annotations')).flatMap((key): Hook[] => {
    const [, written, name] = HOOK.exec(key) ?? [];
    const field = ['metadata', 'annotations', key];
    return written === stage && name
      ? [{ stage, name, owner: textAt(machine, ...field), field, setting: `the annotation ${key}` }]
      : [];
  });
}

export function deletionStep(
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
export function providerHookCauses(machine: KubeObject, hooks: readonly Hook[], inquiry: Inquiry): LinkOrFault[] {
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

export function drainReports(machine: KubeObject, said: Condition | undefined, inquiry: Inquiry): Message[] {
  return [...inquiry.errors(machine), ...(said ? [conditionMessage(machine, said)] : [])];
}

export function deletionCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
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
