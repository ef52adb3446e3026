import { conditionOf } from '../../model/condition';
import { at, flagAt, numberAt, textAt } from '../../model/field';
import type { Controller, Inquiry, Remark } from '../../rules/inquiry';
import { linksTo, named, observed, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { annotationOf, type KubeObject } from '../../model/object';
import { logRemark, statusRemark } from '../../rules/message';
import type { Rules, State, Symptom } from '../../rules/hooks';
import { HOUR, MINUTE } from '../../model/time';
import { controllerNamed } from '../kubernetes/controllers';
import { drainLeads } from '../kubernetes/drain';
import { eventsOf } from '../kubernetes/events';
import { NODE, POD } from '../kubernetes/kinds';
import { cordonedAt, forgottenCordon, isCordoned } from '../kubernetes/nodes';
import { labelsOf, selects } from '../kubernetes/selector';
import { CLUSTER_VERSION, MACHINE_CONFIG_POOL } from './kinds';
import { clusterVersionOf } from './layout';

const HOME = 'openshift-machine-config-operator';
const PREFIX = 'machineconfiguration.openshift.io/';
const PER_NODE = 20 * MINUTE;
const DRAIN = 15 * MINUTE;
/** Pools are paused on purpose for a canary or a two-step upgrade, but seldom for this long. */
const FORGOTTEN = 12 * HOUR;

function noteOf(node: KubeObject, key: string): string | undefined {
  return annotationOf(node, `${PREFIX}${key}`);
}

function isDegraded(node: KubeObject): boolean {
  return /^(?:Degraded|Unreconcilable)$/.test(noteOf(node, 'state') ?? '');
}

function isInTurn(node: KubeObject): boolean {
  return noteOf(node, 'currentConfig') !== noteOf(node, 'desiredConfig');
}

function isDraining(node: KubeObject): boolean {
  const wanted = noteOf(node, 'desiredDrain');
  return wanted
    ? wanted.startsWith('drain') && wanted !== noteOf(node, 'lastAppliedDrain')
    : isInTurn(node) && isCordoned(node);
}

function poolController(_object: KubeObject, inquiry: Inquiry): Controller {
  return controllerNamed('machine-config-controller', HOME, inquiry);
}

function daemonsOn(node: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry
    .list(POD, HOME)
    .filter(
      (pod) =>
        pod.metadata.name.startsWith('machine-config-daemon') && textAt(pod, 'spec', 'nodeName') === node.metadata.name,
    );
}

/** Only the drainer's log names the Pod that will not go. */
function evictionErrors(node: KubeObject, inquiry: Inquiry): Remark[] {
  return [...poolController(node, inquiry).pods, ...daemonsOn(node, inquiry)]
    .flatMap((pod) => inquiry.logs(pod))
    .flatMap((log) => log.records.filter(({ raw }) => /evict|drain/i.test(raw)).map((record) => logRemark(log, record)))
    .toReversed();
}

function drainOf(node: KubeObject, inquiry: Inquiry): Lead[] {
  const began =
    cordonedAt(node) ?? eventsOf(node, inquiry).findLast(({ reason }) => /^(?:Cordon|Drain)$/.test(reason))?.time;
  if (!isDegraded(node) && began !== undefined && !inquiry.hasLasted(began, DRAIN)) return [];
  return drainLeads(node, node.metadata.name, evictionErrors(node, inquiry), inquiry);
}

function nodeLeads(node: KubeObject, inquiry: Inquiry): Lead[] {
  if (!isInTurn(node) && !isDegraded(node)) return [];
  const reason = noteOf(node, 'reason') ?? noteOf(node, 'state') ?? '';
  const isDrainFailure = /drain/i.test(reason);
  const degraded: Fault = {
    code: isDrainFailure ? 'drain-stalled' : 'node-degraded',
    cause: node,
    weight: isDrainFailure ? WEIGHT.likely - 4 : WEIGHT.strong - 3,
    text: `${named(node)} cannot apply its machine configuration: ${quote(reason)}`,
    evidence: [
      observed(
        node,
        `${named(node)} is ${noteOf(node, 'state')}: ${reason.slice(0, 800)}`,
        'metadata',
        'annotations',
        `${PREFIX}reason`,
      ),
    ],
    key: `node-degraded/${reason.replaceAll(node.metadata.name, '')}`,
    nextSteps: [{ text: "Read the log of the node's machine-config-daemon, and put right what it names." }],
  };
  return [
    ...(isDraining(node) || isDrainFailure ? drainOf(node, inquiry) : []),
    ...(isDegraded(node) ? [degraded] : []),
    ...linksTo(daemonsOn(node, inquiry), TRUST.probable, { awaited: !isDraining(node) && !isDegraded(node) }),
  ];
}

function nodeState(node: KubeObject, state: State): State {
  if (!isDegraded(node)) return isInTurn(node) ? { ...state, phase: 'Updating' } : state;
  // The annotation has no date, so the pool's conditions decide when this is an alarm.
  const evidence = statusRemark(node, noteOf(node, 'reason') ?? 'Degraded', 'metadata', 'annotations').evidence;
  return {
    phase: 'Degraded',
    symptoms: [...state.symptoms, { text: 'is degraded', patience: Infinity, failure: true, evidence }],
  };
}

function nodesOf(pool: KubeObject, inquiry: Inquiry): KubeObject[] {
  const rendered = `rendered-${pool.metadata.name}-`;
  return inquiry
    .list(NODE)
    .filter(
      (node) =>
        noteOf(node, 'desiredConfig')?.startsWith(rendered) ??
        selects(at(pool, 'spec', 'nodeSelector'), labelsOf(node)),
    );
}

function poolLeads(pool: KubeObject, inquiry: Inquiry): Lead[] {
  const nodes = nodesOf(pool, inquiry);
  const active = nodes.filter(isInTurn);
  const degraded = nodes.filter(isDegraded);
  // An unavailable node takes the place of the one that would be updated, but only a degraded one degrades the pool.
  const trustOf = (node: KubeObject): number =>
    degraded.length === 0 || degraded.includes(node) ? TRUST.sure : TRUST.possible;
  return [
    ...nodes.map((to) => ({ to, trust: trustOf(to), awaited: active.includes(to) })),
    ...(active.length > 0 ? [] : nodes.flatMap(forgottenCordon)),
  ];
}

function isPaused(pool: KubeObject): boolean {
  return flagAt(pool, 'spec', 'paused') === true;
}

function poolState(pool: KubeObject, state: State): State {
  const updated = conditionOf(pool, 'Updated');
  const [count = 0, done = 0] = ['machineCount', 'updatedMachineCount'].map((field) => numberAt(pool, 'status', field));
  const isBehind = updated ? updated.status === 'False' : done < count;
  const patience = 30 * MINUTE + count * PER_NODE;
  const behind: Symptom[] =
    isBehind && count > 0
      ? [{ text: `has had ${done} of ${count} nodes updated`, since: updated?.since, patience, busy: true }]
      : [];
  const phase = state.symptoms.some(({ busy }) => !busy)
    ? 'Degraded'
    : isPaused(pool)
      ? 'Paused'
      : behind.length > 0
        ? 'Updating'
        : 'Updated';
  return { phase, symptoms: [...state.symptoms, ...behind] };
}

export const MACHINE_CONFIG_RULES: readonly Rules[] = [
  {
    kinds: [MACHINE_CONFIG_POOL],
    listsEveryCondition: true,
    conditions: [
      { type: 'Updated', healthy: 'any', meaning: 'Every node has the current configuration.' },
      {
        type: 'Updating',
        healthy: 'any',
        meaning: 'A node is being updated. With Updated also False, the pool is paused or degraded.',
      },
      { type: 'Degraded', healthy: 'False', relayed: true, meaning: 'One of the other Degraded conditions is True.' },
      { type: 'NodeDegraded', healthy: 'False', meaning: 'A node cannot apply the configuration.' },
      {
        type: 'RenderDegraded',
        healthy: 'False',
        decisive: true,
        meaning: 'The MachineConfigs cannot be merged into one.',
      },
      { type: 'ImageBuildDegraded', healthy: 'False', meaning: "The nodes' image cannot be built." },
      { type: 'PinnedImageSetsDegraded', healthy: 'False', meaning: 'The pinned images cannot be fetched.' },
    ],
    state: poolState,
    pause: (pool) =>
      isPaused(pool)
        ? { code: 'paused', setting: 'spec.paused: true', field: ['spec', 'paused'], lift: { spec: { paused: false } } }
        : undefined,
    isExcused(pool, inquiry) {
      if (!isPaused(pool) || inquiry.state(pool).phase === 'Degraded') return false;
      const isRequired =
        pool.metadata.name === 'master' ||
        at(pool.metadata, 'labels', `operator.${PREFIX}required-for-upgrade`) !== undefined;
      const isUpgrading = inquiry.list(CLUSTER_VERSION).some((version) => inquiry.state(version).phase === 'Upgrading');
      return isUpgrading ? !isRequired : !inquiry.hasLasted(conditionOf(pool, 'Updated')?.since, FORGOTTEN);
    },
    parent: clusterVersionOf,
    members: nodesOf,
    controller: poolController,
    leads: poolLeads,
  },
  { kinds: [NODE], state: nodeState, parent: clusterVersionOf, leads: nodeLeads },
];
