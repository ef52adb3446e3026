import { conditionOf, conditionsOf } from '../../model/condition';
import { textAt } from '../../model/field';
import type { Complaint, Controller, Inquiry } from '../../rules/inquiry';
import { linksTo, named, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { createdAt, isDeleting, type KubeObject } from '../../model/object';
import { conditionEvidence } from '../../rules/message';
import type { Pause, Rules, State } from '../../rules/hooks';
import { shellCommand } from '../../model/shell';
import { HOUR, MINUTE } from '../../model/time';
import { controllerFrom } from '../kubernetes/controllers';
import { DEPLOYMENT, JOB, NAMESPACE, NODE, PERSISTENT_VOLUME_CLAIM, POD } from '../kubernetes/kinds';
import { mentionedIn, namesIn } from '../kubernetes/mentions';
import { runningIn } from '../kubernetes/workloads';
import { CLUSTER_OPERATOR, INGRESS_CONTROLLER, MACHINE_CONFIG_POOL, MAPI_MACHINE } from './kinds';
import { chargesOf, clusterVersionOf, configsOf, namespacesOf } from './layout';
import { auditOperator, computedByOperands } from './rollouts';

/** Operators that fail when these others do. Every one needs the network and the API server. */
const NEEDS: Readonly<Record<string, readonly string[]>> = {
  console: ['ingress', 'authentication', 'dns'],
  authentication: ['ingress', 'dns', 'openshift-apiserver'],
  monitoring: ['ingress', 'storage'],
  'image-registry': ['storage', 'cloud-credential'],
  ingress: ['dns', 'cloud-credential', 'cloud-controller-manager'],
  'kube-apiserver': ['etcd'],
  'kube-controller-manager': ['monitoring'],
  'control-plane-machine-set': ['machine-api'],
};
const NEEDED_BY_ALL = ['network', 'kube-apiserver'];
const NODE_NOT_READY = /node "([\w.-]+)" not ready since [^\n]*? because ([^\n]*?)(?=, node "|$)/gm;
const WITH_MACHINES = new Set(['machine-api', 'control-plane-machine-set', 'etcd']);

function troubleText(operator: KubeObject): string {
  return conditionsOf(operator)
    .filter(({ type, status }) =>
      type === 'Available' ? status !== 'True' : /^(?:Degraded|Failing|Progressing)$/.test(type) && status === 'True',
    )
    .map(({ message }) => message)
    .join('\n');
}

function operatorController(operator: KubeObject, inquiry: Inquiry): Controller {
  const { name } = operator.metadata;
  const namespaces = namespacesOf(operator);
  const all = namespaces
    .flatMap((namespace) => inquiry.list(DEPLOYMENT, namespace))
    .filter(({ metadata }) => metadata.name.endsWith('-operator'));
  const own = all.filter(({ metadata }) => metadata.name.includes(name));
  const workloads = own.length > 0 ? own : all.length === 1 ? all : [];
  const controller = controllerFrom(`the ${name} operator`, workloads, inquiry, namespaces[0]);
  return workloads.length > 0 ? controller : { ...controller, state: 'unknown' };
}

function operatorLeads(operator: KubeObject, inquiry: Inquiry): Lead[] {
  const { name } = operator.metadata;
  const text = troubleText(operator);
  const words = namesIn(text);
  const namespaces = namespacesOf(operator);
  const inNamespaces = (list: (namespace: string) => readonly KubeObject[]): KubeObject[] => namespaces.flatMap(list);
  const needed = [
    ...(Object.hasOwn(NEEDS, name) ? (NEEDS[name] ?? []) : []),
    ...(name === 'etcd' ? [] : NEEDED_BY_ALL),
  ];
  const isFailing = /^(?:Degraded|Unavailable)$/.test(inquiry.state(operator).phase);
  const pools = inquiry.list(MACHINE_CONFIG_POOL);
  const failedPods = inNamespaces((namespace) => inquiry.list(POD, namespace)).filter(
    (pod) => inquiry.state(pod).phase === 'Failed',
  );
  return [
    ...linksTo(mentionedIn(text, operator, inquiry, namespaces), TRUST.sure),
    ...linksTo(
      inNamespaces((namespace) => runningIn(namespace, inquiry)),
      TRUST.probable + 0.03,
    ),
    ...linksTo(
      inNamespaces((namespace) => inquiry.list(PERSISTENT_VOLUME_CLAIM, namespace)),
      TRUST.probable,
    ),
    ...linksTo(
      namespaces
        .map((namespace) => inquiry.get(NAMESPACE, undefined, namespace))
        .filter((namespace) => namespace && isDeleting(namespace)),
      TRUST.sure,
    ),
    ...linksTo(
      [...inNamespaces((namespace) => inquiry.list(JOB, namespace)), ...failedPods],
      /\b(?:job|installer|prun)/i.test(text) ? TRUST.probable : TRUST.remote,
    ),
    ...linksTo(configsOf(operator, inquiry), TRUST.probable, { awaited: true }),
    ...linksTo(isFailing ? chargesOf(operator, inquiry) : [], TRUST.probable),
    ...linksTo(
      needed.map((other) => inquiry.get(CLUSTER_OPERATOR, undefined, other)),
      TRUST.probable - 0.02,
    ),
    ...(name === 'machine-config'
      ? pools.map((to) => ({
          to,
          trust: words.has(to.metadata.name) ? TRUST.sure : TRUST.possible + 0.1,
          awaited: words.has(to.metadata.name),
        }))
      : []),
    ...linksTo(inquiry.list(NODE), /\bnodes?\b|daemon ?set/i.test(text) ? TRUST.probable : TRUST.remote),
    ...linksTo(inquiry.list(MAPI_MACHINE), WITH_MACHINES.has(name) ? TRUST.named : TRUST.remote),
    ...unmanagedByReason(operator),
  ];
}

/** For when the operator's own resource was not read. */
function unmanagedByReason(operator: KubeObject): Lead[] {
  const unmanaged = conditionsOf(operator).find(({ reason }) => reason === 'Unmanaged');
  if (!unmanaged) return [];
  const text = `${named(operator)} is set to Unmanaged, so it does not update its operands: ${quote(unmanaged.message ?? 'Unmanaged')}`;
  return [
    {
      code: 'unmanaged',
      cause: operator,
      weight: WEIGHT.strong,
      quoted: true,
      text,
      evidence: [conditionEvidence(operator, unmanaged)],
    },
  ];
}

/** The operators of static Pods repeat a control plane Node's condition, which is all there is where no Node was read. */
function unreadNodes({ text, evidence }: Complaint, operator: KubeObject, inquiry: Inquiry): Fault[] {
  return [...text.matchAll(NODE_NOT_READY)].flatMap(([, name = '', why = '']): Fault[] => {
    if (inquiry.get(NODE, undefined, name) || inquiry.isAbsent(NODE, undefined, name)) return [];
    return [
      {
        code: 'node-not-ready',
        cause: operator,
        weight: WEIGHT.likely - 1,
        settlesIn: 20 * MINUTE,
        text: `${named(operator)} reports that node ${name} is not ready: ${quote(why)}`,
        evidence: [evidence],
        key: `node-not-ready/${name}`,
        notChecked: [`Node ${name}`],
        nextSteps: [
          { text: 'Look at the node and its kubelet.', command: shellCommand('kubectl', 'describe', `node/${name}`) },
        ],
      },
    ];
  });
}

function operatorState(operator: KubeObject, state: State): State {
  const since = createdAt(operator);
  if (conditionsOf(operator).length === 0)
    return { phase: 'Pending', symptoms: [{ text: 'has reported nothing', since, patience: 2 * HOUR }] };
  const is = (type: string, status: string): boolean => conditionOf(operator, type)?.status === status;
  const phase = is('Available', 'False')
    ? 'Unavailable'
    : is('Degraded', 'True')
      ? 'Degraded'
      : is('Progressing', 'True')
        ? 'Progressing'
        : 'Available';
  // It reboots every node in turn, and its pools know how long that takes.
  const isSlow = operator.metadata.name === 'machine-config';
  return {
    phase,
    symptoms: state.symptoms.map((symptom) => (isSlow && symptom.busy ? { ...symptom, patience: 6 * HOUR } : symptom)),
  };
}

/** While a pool reboots one node after another, a DaemonSet is one Pod short for hours on end. */
function followsReboots(operator: KubeObject, inquiry: Inquiry): boolean {
  if (
    inquiry.state(operator).phase !== 'Progressing' ||
    !/awaiting [12] nodes|available \S+ pods/.test(troubleText(operator))
  )
    return false;
  return inquiry.list(NODE).some((node) => {
    const ready = conditionOf(node, 'Ready');
    return inquiry.state(node).phase === 'Updating' && !inquiry.hasLasted(ready?.since ?? 0, 20 * MINUTE);
  });
}

function managementState(config: KubeObject): Pause | undefined {
  if (textAt(config, 'spec', 'managementState') !== 'Unmanaged') return undefined;
  return {
    code: 'unmanaged',
    setting: 'spec.managementState: Unmanaged',
    field: ['spec', 'managementState'],
    lift: { spec: { managementState: 'Managed' } },
  };
}

export const OPERATOR_RULES: readonly Rules[] = [
  {
    kinds: [CLUSTER_OPERATOR],
    listsEveryCondition: true,
    conditions: [
      {
        type: 'Available',
        healthy: 'True',
        failure: true,
        harmless: ['Unmanaged'],
        meaning: 'Its component works. False needs attention at once, in an upgrade too.',
      },
      { type: 'Degraded', healthy: 'False', meaning: 'Its component has not been as it should for some minutes.' },
      { type: 'Failing', healthy: 'False', meaning: 'The former name of Degraded.' },
      { type: 'Progressing', healthy: 'False', busyFor: 90 * MINUTE, meaning: 'It is rolling out a change.' },
      { type: 'Upgradeable', healthy: 'any', meaning: 'False blocks only upgrades to another minor version.' },
    ],
    state: operatorState,
    // In an install they all start at once, and each fails until what it needs is there.
    isExcused(operator, inquiry) {
      const version = clusterVersionOf(operator, inquiry);
      const { phase, since } = version ? inquiry.state(version) : {};
      const isStarting = phase === 'Installing' && since !== undefined && !inquiry.hasLasted(since, 50 * MINUTE);
      return isStarting || followsReboots(operator, inquiry);
    },
    parent: clusterVersionOf,
    members: (operator, inquiry) => namespacesOf(operator).flatMap((namespace) => runningIn(namespace, inquiry)),
    controller: (operator, inquiry, finalizer) => (finalizer ? undefined : operatorController(operator, inquiry)),
    leads: operatorLeads,
    interpret: unreadNodes,
    audit: auditOperator,
    computedConditions: computedByOperands,
  },
  {
    kinds: [INGRESS_CONTROLLER],
    conditions: [
      {
        type: 'Available',
        healthy: 'True',
        relayed: true,
        meaning: 'Its routers, load balancer and DNS records are there.',
      },
      {
        type: 'Degraded',
        healthy: 'False',
        relayed: true,
        meaning: 'One of its other conditions has been bad for too long.',
      },
      { type: 'CanaryChecksSucceeding', healthy: 'True', meaning: 'A test route answers through the routers.' },
      { type: 'Admitted', healthy: 'True', decisive: true, meaning: 'Its spec is valid, and its domain is its own.' },
    ],
  },
  {
    matches: ({ group }) => group.endsWith('operator.openshift.io'),
    standing: 'part',
    pause: managementState,
    parent: clusterVersionOf,
  },
];
