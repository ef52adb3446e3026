import { conditionOf, conditionsOf } from '../../model/condition';
import { createdAt, isDeleting, type KubeObject } from '../../model/object';
import { shellCommand } from '../../model/shell';
import { linksTo, named, type Fault, type Link, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { conditionEvidence, type ObjectError } from '../../rules/message';
import { controllerFrom } from '../kubernetes/controllers';
import { DEPLOYMENT, JOB, NAMESPACE, NODE, PERSISTENT_VOLUME_CLAIM, POD } from '../kubernetes/kinds';
import { mentionedIn, namesIn } from '../kubernetes/mentions';
import { runningIn } from '../kubernetes/workloads';
import { firingAlerts } from './alerts';
import { CLUSTER_OPERATOR, MACHINE_CONFIG_POOL, MAPI_MACHINE } from './kinds';
import { chargesOf, clusterVersionOf, configsOf, usedNamespacesOf } from './layout';
import { isFailing, neededBy } from './operator-order';
import { auditOperator, computedByOperands } from './rollouts';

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
  const namespaces = usedNamespacesOf(operator, inquiry);
  const all = namespaces
    .flatMap((namespace) => inquiry.list(DEPLOYMENT, namespace))
    .filter(({ metadata }) => metadata.name.endsWith('-operator'));
  const own = all.filter(({ metadata }) => metadata.name.includes(name));
  const workloads = own.length > 0 ? own : all.length === 1 ? all : [];
  const controller = controllerFrom(`the ${name} operator`, workloads, inquiry, namespaces[0]);
  return workloads.length > 0 ? controller : { ...controller, state: 'unknown' };
}

function operatorCauses(operator: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const { name } = operator.metadata;
  const text = troubleText(operator);
  const words = namesIn(text);
  const namespaces = usedNamespacesOf(operator, inquiry);
  const inNamespaces = (list: (namespace: string) => readonly KubeObject[]): KubeObject[] => namespaces.flatMap(list);
  const pools = inquiry.list(MACHINE_CONFIG_POOL);
  const failedPods = inNamespaces((namespace) => inquiry.list(POD, namespace)).filter(
    (pod) => inquiry.state(pod).phase === 'Failed',
  );
  return [
    ...linksTo(mentionedIn(text, operator, inquiry, namespaces), 'certain'),
    ...linksTo(
      inNamespaces((namespace) => runningIn(namespace, inquiry)),
      'likely',
    ),
    ...linksTo(
      inNamespaces((namespace) => inquiry.list(PERSISTENT_VOLUME_CLAIM, namespace)),
      'likely',
    ),
    ...linksTo(
      namespaces
        .map((namespace) => inquiry.get(NAMESPACE, undefined, namespace))
        .filter((namespace) => namespace && isDeleting(namespace)),
      'certain',
    ),
    ...linksTo(
      [...inNamespaces((namespace) => inquiry.list(JOB, namespace)), ...failedPods],
      /\b(?:job|installer|prun)/i.test(text) ? 'likely' : 'possible',
    ),
    ...linksTo(configsOf(operator, inquiry), 'likely', { awaited: true }),
    ...linksTo(isFailing(operator, inquiry) ? chargesOf(operator, inquiry) : [], 'likely'),
    ...linksTo(neededBy(operator, inquiry), 'likely'),
    ...(name === 'machine-config'
      ? pools.map((to): Link => ({
          to,
          certainty: words.has(to.metadata.name) ? 'certain' : 'likely',
          awaited: words.has(to.metadata.name),
        }))
      : []),
    ...linksTo(inquiry.list(NODE), /\bnodes?\b|daemon ?set/i.test(text) ? 'likely' : 'possible'),
    ...linksTo(inquiry.list(MAPI_MACHINE), WITH_MACHINES.has(name) ? 'certain' : 'possible'),
    ...unmanagedByReason(operator),
    ...firingAlerts(operator, inquiry),
  ];
}

/** For when the operator's own resource was not read. */
function unmanagedByReason(operator: KubeObject): LinkOrFault[] {
  const unmanaged = conditionsOf(operator).find(({ reason }) => reason === 'Unmanaged');
  if (!unmanaged) return [];
  const text = `${named(operator)} is set to Unmanaged, so it does not update its operands`;
  return [
    {
      code: 'unmanaged',
      cause: operator,
      basis: 'proven',
      mayEcho: true,
      text,
      quote: unmanaged.message,
      evidence: [conditionEvidence(operator, unmanaged)],
    },
  ];
}

/** The operators of static Pods repeat a control plane Node's condition, which is all there is where no Node was read. */
function unreadNodes({ text, evidence }: ObjectError, operator: KubeObject, inquiry: Inquiry): Fault[] {
  return [...text.matchAll(NODE_NOT_READY)].flatMap(([, name = '', why = '']): Fault[] => {
    if (inquiry.get(NODE, undefined, name) || inquiry.isAbsent(NODE, undefined, name)) return [];
    return [
      {
        code: 'node-not-ready',
        cause: operator,
        basis: 'specific',
        text: `${named(operator)} reports that node ${name} is not ready`,
        quote: why,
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

function operatorState(operator: KubeObject, state: State, limit: Limit): State {
  const since = createdAt(operator);
  if (conditionsOf(operator).length === 0)
    return { phase: 'Pending', symptoms: [{ text: 'has reported nothing', since, timeLimit: limit('firstReport') }] };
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
    symptoms: state.symptoms.map((symptom) =>
      isSlow && symptom.busy ? { ...symptom, timeLimit: limit('rebootingAllNodes') } : symptom,
    ),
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
    return (
      inquiry.state(node).phase === 'Updating' && !inquiry.hasLasted(ready?.since ?? 0, inquiry.limit(node, 'reboot'))
    );
  });
}

export const OPERATOR_RULES: Rules = {
  kinds: [CLUSTER_OPERATOR],
  state: operatorState,
  // In an install they all start at once, and each fails until what it needs is there.
  isExcused(operator, inquiry) {
    const version = clusterVersionOf(operator, inquiry);
    const { phase, since } = version ? inquiry.state(version) : {};
    const isStarting =
      phase === 'Installing' &&
      since !== undefined &&
      !inquiry.hasLasted(since, inquiry.limit(operator, 'startingInInstall'));
    return isStarting || followsReboots(operator, inquiry);
  },
  members: (operator, inquiry) =>
    usedNamespacesOf(operator, inquiry).flatMap((namespace) => runningIn(namespace, inquiry)),
  controller: (operator, inquiry, finalizer) => (finalizer ? undefined : operatorController(operator, inquiry)),
  inspect: operatorCauses,
  interpret: unreadNodes,
  audit: auditOperator,
  computedConditions: computedByOperands,
};
