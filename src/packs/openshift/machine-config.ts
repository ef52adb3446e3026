import { conditionOf } from '../../model/condition';
import { at, flagAt, numberAt, textAt } from '../../model/field';
import { annotationOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, named, observed, type Certainty, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State, Symptom } from '../../rules/hooks';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { logMessage, statusMessage, type Message } from '../../rules/message';
import { controllerNamed } from '../kubernetes/controllers';
import { drainCauses } from '../kubernetes/drain';
import { eventsOf } from '../kubernetes/events';
import { NODE, POD } from '../kubernetes/kinds';
import { cordonedAt, forgottenCordon, isCordoned } from '../kubernetes/nodes';
import { labelsOf, selects } from '../kubernetes/selector';
import { CLUSTER_VERSION, MACHINE_CONFIG_POOL } from './kinds';

const HOME = 'openshift-machine-config-operator';
const PREFIX = 'machineconfiguration.openshift.io/';
const DRAIN = 15 * MINUTE;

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

function poolController(inquiry: Inquiry): Controller {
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
function evictionErrors(node: KubeObject, inquiry: Inquiry): Message[] {
  return [...poolController(inquiry).pods, ...daemonsOn(node, inquiry)]
    .flatMap((pod) => inquiry.logs(pod))
    .flatMap((log) =>
      log.records.filter(({ raw }) => /evict|drain/i.test(raw)).map((record) => logMessage(log, record)),
    )
    .toReversed();
}

function drainOf(node: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const began =
    cordonedAt(node) ?? eventsOf(node, inquiry).findLast(({ reason }) => /^(?:Cordon|Drain)$/.test(reason))?.time;
  if (!isDegraded(node) && began !== undefined && !inquiry.hasLasted(began, DRAIN)) return [];
  return drainCauses(node, node.metadata.name, evictionErrors(node, inquiry), inquiry);
}

/** The annotation has no date. The pool's condition that repeats it has one. */
function degradedSince(node: KubeObject, inquiry: Inquiry): number | undefined {
  const pool = inquiry
    .list(MACHINE_CONFIG_POOL)
    .find(({ metadata }) => noteOf(node, 'desiredConfig')?.startsWith(`rendered-${metadata.name}-`));
  const repeated = pool && conditionOf(pool, 'NodeDegraded');
  return repeated?.status === 'True' ? repeated.since : undefined;
}

function nodeCauses(node: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isInTurn(node) && !isDegraded(node)) return [];
  const reason = noteOf(node, 'reason') ?? noteOf(node, 'state') ?? '';
  const isDrainFailure = /drain/i.test(reason);
  const degraded: Fault = {
    code: isDrainFailure ? 'drain-stalled' : 'node-degraded',
    cause: node,
    basis: isDrainFailure ? 'specific' : 'proven',
    since: degradedSince(node, inquiry),
    settlesIn: 10 * MINUTE,
    text: `${named(node)} cannot apply its machine configuration`,
    quote: reason,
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
  };
  return [
    ...(isDraining(node) || isDrainFailure ? drainOf(node, inquiry) : []),
    ...(isDegraded(node) ? [degraded] : []),
    ...linksTo(daemonsOn(node, inquiry), 'likely', { awaited: !isDraining(node) && !isDegraded(node) }),
  ];
}

function nodeState(node: KubeObject, state: State): State {
  if (!isDegraded(node)) return isInTurn(node) ? { ...state, phase: 'Updating' } : state;
  // The annotation has no date, so the pool's conditions decide when this is an alarm.
  const evidence = statusMessage(node, noteOf(node, 'reason') ?? 'Degraded', 'metadata', 'annotations').evidence;
  return {
    phase: 'Degraded',
    symptoms: [...state.symptoms, { text: 'is degraded', timeLimit: Infinity, failure: true, evidence }],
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

function poolCauses(pool: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const nodes = nodesOf(pool, inquiry);
  const active = nodes.filter(isInTurn);
  const degraded = nodes.filter(isDegraded);
  // An unavailable node takes the place of the one that would be updated, but only a degraded one degrades the pool.
  const certaintyOf = (node: KubeObject): Certainty =>
    degraded.length === 0 || degraded.includes(node) ? 'certain' : 'possible';
  return [
    ...nodes.map((to) => ({ to, certainty: certaintyOf(to), awaited: active.includes(to) })),
    ...(active.length > 0 ? [] : nodes.flatMap(forgottenCordon)),
  ];
}

function isPaused(pool: KubeObject): boolean {
  return flagAt(pool, 'spec', 'paused') === true;
}

function poolState(pool: KubeObject, state: State, limit: Limit): State {
  const updated = conditionOf(pool, 'Updated');
  const [count = 0, done = 0] = ['machineCount', 'updatedMachineCount'].map((field) => numberAt(pool, 'status', field));
  const isBehind = updated ? updated.status === 'False' : done < count;
  const timeLimit = limit('updating') + count * limit('updatingEachNode');
  const behind: Symptom[] =
    isBehind && count > 0
      ? [{ text: `has had ${done} of ${count} nodes updated`, since: updated?.since, timeLimit, busy: true }]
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
    state: poolState,
    isExcused(pool, inquiry) {
      if (!isPaused(pool) || inquiry.state(pool).phase === 'Degraded') return false;
      const isRequired =
        pool.metadata.name === 'master' ||
        at(pool.metadata, 'labels', `operator.${PREFIX}required-for-upgrade`) !== undefined;
      const isUpgrading = inquiry.list(CLUSTER_VERSION).some((version) => inquiry.state(version).phase === 'Upgrading');
      return isUpgrading
        ? !isRequired
        : !inquiry.hasLasted(conditionOf(pool, 'Updated')?.since, inquiry.limit(pool, 'pausedWithUpdatePending'));
    },
    members: nodesOf,
    inspect: poolCauses,
  },
  { kinds: [NODE], state: nodeState, inspect: nodeCauses },
];
