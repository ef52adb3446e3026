import { conditionOf, conditionsOf } from '../../model/condition';
import { at, flagAt, listAt, textAt } from '../../model/field';
import { isDeleting, type KubeObject } from '../../model/object';
import { HOUR, MINUTE } from '../../model/time';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State, Symptom } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import type { StepSpec } from '../../rules/steps';
import { blockingBudgets, minorOf, skewFaults } from '../kubernetes/before-upgrade';
import { JOB, NODE, POD } from '../kubernetes/kinds';
import { forgottenCordon } from '../kubernetes/nodes';
import { namesIn } from '../kubernetes/mentions';
import { CLUSTER_OPERATOR, CLUSTER_VERSION, MACHINE_CONFIG_POOL, MAPI_MACHINE, MAPI_MACHINE_SET } from './kinds';
import { configsOf, namespacesOf } from './layout';
import { releaseAt, releaseSteps } from './release-history';
import { computedByOperands } from './rollouts';

const HOME = 'openshift-cluster-version';
const KUBELET_MAY_LAG = 2;

function messagesOf(version: KubeObject, ...types: string[]): string {
  return types.map((type) => conditionOf(version, type)?.message ?? '').join('\n');
}

/** The words of its message that are operators' names, so that no sentence has to be parsed. */
function operatorsIn(text: string, inquiry: Inquiry): KubeObject[] {
  const names = namesIn(text);
  return inquiry.list(CLUSTER_OPERATOR).filter(({ metadata }) => names.has(metadata.name));
}

/** Alone, an override is information. It is the cause once an upgrade is refused for it, or waits on what it freezes. */
function overrideFaults(version: KubeObject, awaited: readonly KubeObject[], inquiry: Inquiry): Fault[] {
  const refusal = conditionsOf(version).find(
    ({ type, status, message = '' }) =>
      /overrides/i.test(message) &&
      (type === 'ReleaseAccepted' ? status === 'False' : type === 'Failing' && status === 'True'),
  );
  const isUpgrading = inquiry.state(version).phase === 'Upgrading';
  return listAt(version, 'spec', 'overrides').flatMap((override, index): Fault[] => {
    const [kind, namespace, name] = ['kind', 'namespace', 'name'].map((key) => textAt(override, key) ?? '');
    const frozen = isUpgrading
      ? awaited.find(
          (operator) =>
            namespacesOf(operator).includes(namespace ?? '') || name?.includes(`${operator.metadata.name}-operator`),
        )
      : undefined;
    if (!flagAt(override, 'unmanaged') || (!refusal && !frozen)) return [];
    const what = `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
    return [
      {
        code: 'unmanaged',
        cause: version,
        basis: 'stopped',
        settlesIn: refusal ? undefined : HOUR,
        text: `${named(version)} marks ${what} unmanaged in spec.overrides, so ${frozen ? `${named(frozen)} is never updated` : 'the upgrade is refused'}`,
        evidence: [
          ...(refusal ? [conditionEvidence(version, refusal)] : []),
          observed(version, `spec.overrides has ${what} with unmanaged: true`, 'spec', 'overrides', index),
        ],
        nextSteps: [
          {
            text: 'Remove the override. Whatever was changed by hand in that object is then reverted.',
            command: kubectl('edit', version),
          },
        ],
      },
    ];
  });
}

function refusalCauses(version: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const refusal = conditionOf(version, 'ReleaseAccepted');
  if (refusal?.status !== 'False') return [];
  const message = refusal.message ?? refusal.reason ?? '';
  const objectors = operatorsIn(message, inquiry).flatMap((operator): Fault[] => {
    const upgradeable = conditionOf(operator, 'Upgradeable');
    if (upgradeable?.status !== 'False') return [];
    const text = `${named(operator)} refuses the upgrade with Upgradeable=False`;
    return [
      {
        code: 'upgrade-refused',
        cause: operator,
        basis: 'specific',
        text,
        quote: `${upgradeable.reason}: ${upgradeable.message ?? ''}`,
        evidence: [conditionEvidence(operator, upgradeable), conditionEvidence(version, refusal)],
      },
    ];
  });
  const text = `${named(version)} has not accepted the requested release`;
  return [
    {
      code: 'upgrade-refused',
      cause: version,
      basis: 'specific',
      text,
      quote: message,
      evidence: [conditionEvidence(version, refusal)],
    },
    ...objectors,
    ...linksTo(
      [...inquiry.list(JOB, HOME), ...inquiry.list(POD, HOME)],
      /download|retriev|job/i.test(message) ? 'certain' : 'possible',
    ).map((link) => ({
      ...link,
      isRetry: link.to.metadata.name.startsWith('version-') && inquiry.hasLasted(refusal.since, 20 * MINUTE),
    })),
  ];
}

/** An operator that is unmanaged, or whose new Pod does not run, reports nothing new, and so looks healthy. */
function silentOperatorCauses(operator: KubeObject, version: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (inquiry.isTroubled(operator) || !inquiry.hasLasted(inquiry.state(version).since, 20 * MINUTE)) return [];
  const isSlow = inquiry.hasLasted(inquiry.state(version).since, inquiry.limit(version, 'upgrading') / 2);
  const unmanaged = isSlow ? configsOf(operator, inquiry).filter((config) => inquiry.pause(config)) : [];
  return [
    ...linksTo(inquiry.controller(operator)?.workloads ?? [], 'certain', { via: [operator] }),
    ...linksTo(unmanaged, 'certain', { via: [operator], awaited: true }),
  ];
}

function versionCauses(version: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const awaited = operatorsIn(messagesOf(version, 'Failing', 'Progressing'), inquiry);
  // It awaits one operator after another, so only its word that the wait is too long makes a healthy one suspect.
  const isLate =
    conditionOf(version, 'Failing')?.status !== 'False' ||
    /longer than expected|exceeded/.test(messagesOf(version, 'Progressing'));
  return [
    ...linksTo(awaited, 'certain', {
      awaited: isLate || inquiry.hasLasted(inquiry.state(version).since, inquiry.limit(version, 'upgrading')),
    }),
    ...awaited.flatMap((operator) => silentOperatorCauses(operator, version, inquiry)),
    ...linksTo(inquiry.list(CLUSTER_OPERATOR), awaited.length > 0 ? 'likely' : 'certain'),
    ...linksTo(inquiry.list(MACHINE_CONFIG_POOL), 'possible'),
    ...overrideFaults(version, awaited, inquiry),
    ...refusalCauses(version, inquiry),
  ];
}

function versionState(version: KubeObject, state: State, limit: Limit): State {
  const { phase, since, version: target } = releaseAt(version, 'status', 'history');
  if (phase === 'Running' || (since === undefined && conditionOf(version, 'Available')?.status === 'True')) {
    const [wanted, begun] = [
      textAt(version, 'spec', 'desiredUpdate', 'version'),
      textAt(version, 'status', 'desired', 'version'),
    ];
    const pending: Symptom[] =
      wanted && begun && wanted !== begun
        ? [{ text: `has not begun the upgrade to ${wanted}`, timeLimit: Infinity, busy: true }]
        : [];
    return { phase: 'Running', since, symptoms: [...pending, ...state.symptoms] };
  }
  const text = phase === 'Installing' ? 'has been installing' : `has been upgrading to ${target ?? 'a new release'}`;
  const symptoms =
    phase === 'Installing'
      ? state.symptoms.map((symptom) => ({ ...symptom, timeLimit: limit('installing') }))
      : state.symptoms;
  return { phase, since, symptoms: [{ text, since, timeLimit: limit(phase.toLowerCase()), busy: true }, ...symptoms] };
}

function beforeUpgrade(_version: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const nodes = inquiry.list(NODE);
  const leaving = inquiry
    .list(MAPI_MACHINE)
    .filter(isDeleting)
    .map((machine) => textAt(machine, 'status', 'nodeRef', 'name'));
  const isLeaving = ({ metadata }: KubeObject): boolean => leaving.includes(metadata.name);
  const kubelet = ['status', 'nodeInfo', 'kubeletVersion'];
  const [newest] = nodes
    .map((node) => textAt(node, ...kubelet))
    .toSorted((a, b) => (minorOf(b) ?? 0) - (minorOf(a) ?? 0));
  const configs = inquiry.list(CLUSTER_OPERATOR).flatMap((operator) => configsOf(operator, inquiry));
  return [
    // A single node is rebooted with no drain.
    ...(nodes.length > 1 ? blockingBudgets(nodes, inquiry) : []),
    ...nodes.flatMap((node) => skewFaults(node, kubelet, newest, KUBELET_MAY_LAG)),
    ...nodes.filter((node) => inquiry.state(node).phase !== 'Updating' && !isLeaving(node)).flatMap(forgottenCordon),
    ...linksTo(
      configs.filter((config) => inquiry.pause(config)),
      'certain',
      { awaited: true },
    ),
  ];
}

/** The history says Completed while the workers still reboot. A paused pool was held back on purpose. */
function upgradeSteps(version: KubeObject, inquiry: Inquiry): StepSpec[] {
  const wanted = (key: string): string | undefined => textAt(version, 'spec', 'desiredUpdate', key);
  const configOf = (pool: KubeObject, part: string): string | undefined => textAt(pool, part, 'configuration', 'name');
  const pools = inquiry
    .list(MACHINE_CONFIG_POOL)
    .filter((pool) => configOf(pool, 'spec') !== configOf(pool, 'status') && !inquiry.pause(pool));
  return [
    ...releaseSteps(
      version,
      { image: wanted('image'), version: wanted('version') },
      at(version, 'status', 'history', 0),
      operatorsIn(messagesOf(version, 'Progressing'), inquiry),
    ),
    {
      title: 'Update the nodes',
      isDone: pools.length === 0,
      isUnread: inquiry.isHidden(MACHINE_CONFIG_POOL),
      waitsOn: pools,
    },
  ];
}

export const CLUSTER_VERSION_RULES: Rules = {
  kinds: [CLUSTER_VERSION],
  state: versionState,
  upgradeSteps,
  members: (_version, inquiry) =>
    [CLUSTER_OPERATOR, MACHINE_CONFIG_POOL, MAPI_MACHINE_SET].flatMap((kind) => inquiry.list(kind)),
  inspect: versionCauses,
  beforeUpgrade,
  computedConditions: (_version, inquiry) =>
    inquiry
      .list(CLUSTER_OPERATOR)
      .filter((operator) => conditionOf(operator, 'Progressing')?.status === 'False')
      .flatMap((operator) =>
        computedByOperands(operator, inquiry)
          .filter(({ ok }) => !ok)
          .map((condition) => ({
            ...condition,
            type: 'OperandsRollingOut',
            message: `${named(operator)} reports Progressing=False. ${condition.message}`,
          })),
      )
      .slice(0, 1),
};
