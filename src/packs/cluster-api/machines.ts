import { conditionOf } from '../../model/condition';
import { at, flagAt, textAt } from '../../model/field';
import { annotationOf, createdAt, deletingSince, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, named, type Fault, type LinkOrFault } from '../../rules/fault';
import type { GuestSearch } from '../../rules/guest';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence } from '../../rules/message';
import { inOrder } from '../../rules/steps';
import { blockingBudgets } from '../kubernetes/before-upgrade';
import { detachCauses, drainCauses } from '../kubernetes/drain';
import { NODE } from '../kubernetes/kinds';
import { hooksBeforeDelete, neverJoined } from '../kubernetes/machine-deletion';
import { initializerCauses } from '../kubernetes/nodes';
import { follow } from '../kubernetes/references';
import { labelsOf, selects } from '../kubernetes/selector';
import { hasInfrastructure } from './clusters';
import { joinCauses, nodeCauses, unwellStaticPods } from './in-guest';
import { MACHINE, MACHINE_HEALTH_CHECK } from './kinds';
import {
  DELETION,
  ETCD_HOOK,
  hooksOf,
  deletionStep,
  providerHookCauses,
  drainReports,
  deletionCauses,
} from './machine-deletion';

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
