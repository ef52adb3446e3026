import { conditionOf, conditionsOf } from '../../model/condition';
import { flagAt, listAt, textAt, timeAt } from '../../model/field';
import { annotationOf, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import { controllerCauses, controllerLike } from './controllers';
import { budgetFaults } from './drain';
import { DAEMON_SET, NODE } from './kinds';
import { podsOf } from './workloads';

const PRESSURES = ['DiskPressure', 'MemoryPressure', 'PIDPressure', 'NetworkUnavailable'];
const NETWORK_PLUGIN = /cni|calico|cilium|flannel|ovn|sdn|multus|weave|antrea|canal|kindnet|kube-router|aws-node/;
const CLOUD_CONTROLLER = /cloud-controller|cloud-provider|\bc(?:cm|pi)\b/;
const UNINITIALIZED = 'node.cloudprovider.kubernetes.io/uninitialized';

export function isCordoned(node: KubeObject): boolean {
  return flagAt(node, 'spec', 'unschedulable') === true;
}

export function cordonedAt(node: KubeObject): number | undefined {
  return timeAt(
    listAt(node, 'spec', 'taints').find((taint) => textAt(taint, 'key') === 'node.kubernetes.io/unschedulable'),
    'timeAdded',
  );
}

function nodeFaults(node: KubeObject): Fault[] {
  const ready = conditionOf(node, 'Ready');
  const bad =
    ready && ready.status !== 'True'
      ? ready
      : conditionsOf(node).find(({ type, status }) => PRESSURES.includes(type) && status === 'True');
  if (bad) {
    const how =
      bad !== ready ? `has ${bad.type}` : bad.status === 'Unknown' ? 'is unreachable (NotReady)' : 'is NotReady';
    return [
      {
        code: 'node-not-ready',
        cause: node,
        basis: bad === ready ? 'specific' : 'general',
        text: `${named(node)} ${how}`,
        quote: bad.message ?? bad.reason,
        evidence: [conditionEvidence(node, bad)],
        key: `node-not-ready/${bad.type}/${bad.reason}`,
      },
    ];
  }
  return [];
}

/** A kubelet that reports in and has no network waits for the plugin's Pod on its node. */
function networkPluginCauses(node: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!/network plugin|\bcni\b/i.test(conditionOf(node, 'Ready')?.message ?? '')) return [];
  const plugins = inquiry.list(DAEMON_SET).filter(({ metadata }) => NETWORK_PLUGIN.test(metadata.name));
  const pods = plugins.flatMap((plugin) => podsOf(plugin, inquiry));
  return linksTo(
    pods.filter((pod) => textAt(pod, 'spec', 'nodeName') === node.metadata.name),
    'certain',
  );
}

/** Until the cloud controller has seen a new Node, it has no providerID and takes no Pods. */
export function initializerCauses(inquiry: Inquiry): LinkOrFault[] {
  const isWaiting = (node: KubeObject): boolean =>
    listAt(node, 'spec', 'taints').some((taint) => textAt(taint, 'key') === UNINITIALIZED);
  const controller = inquiry.list(NODE).some(isWaiting) ? controllerLike(CLOUD_CONTROLLER, inquiry) : undefined;
  if (!controller) return [];
  return [
    ...controllerCauses(controller, 'which initializes new Nodes', inquiry),
    ...linksTo(controller.pods, 'likely', { awaited: true }),
  ];
}

/** For a caller that waits on the node, and knows of no drain that would explain the cordon. */
export function forgottenCordon(node: KubeObject): Fault[] {
  if (!isCordoned(node)) return [];
  return [
    {
      code: 'node-cordoned',
      cause: node,
      basis: 'specific',
      since: cordonedAt(node),
      text: `${named(node)} is cordoned (SchedulingDisabled)`,
      evidence: [observed(node, `${named(node)} has spec.unschedulable: true`, 'spec', 'unschedulable')],
      nextSteps: [{ text: 'If its maintenance is over, uncordon it.', command: kubectl('uncordon', node) }],
    },
  ];
}

/** The drainer may be in another cluster, and then a cordon is the only sign of it here. */
function possibleDrain(node: KubeObject, inquiry: Inquiry): Fault[] {
  const machine = annotationOf(node, 'cluster.x-k8s.io/machine');
  const notChecked = [
    machine
      ? `Whether the management cluster is draining it for Machine ${machine}`
      : 'Whether somebody is draining it by hand, which leaves no trace',
  ];
  return budgetFaults(node.metadata.name, [], inquiry)
    .slice(0, 1)
    .map((fault) => ({
      ...fault,
      isWait: true,
      notChecked,
      since: cordonedAt(node),
      text: `${named(node)} is cordoned. ${fault.text}`,
    }));
}

export const NODE_RULES: Rules = {
  kinds: [NODE],

  state(node, state) {
    // A cordoned node is most likely rebooting on purpose. A silent one has failed, though it cannot say so.
    return { ...state, symptoms: state.symptoms.map((symptom) => ({ ...symptom, failure: !isCordoned(node) })) };
  },
  isSuspect: isCordoned,
  audit: possibleDrain,
  inspect: (node, inquiry) => [...nodeFaults(node), ...networkPluginCauses(node, inquiry)],
};
