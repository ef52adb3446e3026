// Changes that no condition shows. They are dated by the last write to the spec, which is no earlier than the change.
import { conditionOf, conditionsAt, type Condition } from '../../model/condition';
import { flagAt, listAt, numberAt, textAt, timeAt } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { writersOf } from '../../model/writers';
import { named, observed, type Fault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import { counted } from '../../text/plural';
import { NOT_ACTED_ON } from '../kubernetes/conventions';
import { CLUSTER, MACHINE_POOL } from './kinds';

const SCALING: Readonly<Record<string, string>> = {
  ScalingUp: 'scaling up',
  ScalingDown: 'scaling down',
  Scaling: 'scaling',
};

function specWrittenAt(object: KubeObject): number | undefined {
  const writes = writersOf(object).flatMap((writer) => (writer.spec ? (timeAt(writer, 'time') ?? []) : []));
  return writes.length > 0 ? Math.max(...writes) : undefined;
}

export function withDatedChange(object: KubeObject, state: State, limit: Limit): State {
  if (!state.symptoms.includes(NOT_ACTED_ON)) return state;
  const others = state.symptoms.filter((symptom) => symptom !== NOT_ACTED_ON);
  const unseen =
    (numberAt(object.metadata, 'generation') ?? 0) - (numberAt(object, 'status', 'observedGeneration') ?? 0);
  // The pause is itself a change of the spec, and the first that the controller leaves alone.
  if (unseen === 1 && isKind(object, CLUSTER) && flagAt(object, 'spec', 'paused'))
    return { ...state, symptoms: others };
  const since = specWrittenAt(object);
  if (since === undefined) return state;
  return { ...state, symptoms: [...others, { ...NOT_ACTED_ON, since, timeLimit: limit('condition') }] };
}

/** In v1beta2 a pool has only its old conditions, which have moved. */
function poolCondition(pool: KubeObject, type: string): Condition | undefined {
  const moved = conditionsAt(pool, 'status', 'deprecated', 'v1beta1', 'conditions');
  return conditionOf(pool, type) ?? moved.find((condition) => condition.type === type);
}

function poolState(pool: KubeObject, state: State, limit: Limit): State {
  const phase = textAt(pool, 'status', 'phase') ?? '';
  const replicas = poolCondition(pool, 'ReplicasReady');
  if (!Object.hasOwn(SCALING, phase) || conditionOf(pool, 'ReplicasReady')?.status === 'False') return state;
  const since = replicas?.status === 'False' ? replicas.since : specWrittenAt(pool);
  const timeLimit = since === undefined ? Infinity : limit('scaling');
  return {
    phase,
    since,
    symptoms: [...state.symptoms, { text: `has been ${SCALING[phase]}`, since, timeLimit, busy: true }],
  };
}

function instancesWithoutNodes(pool: KubeObject): Fault[] {
  const [instances, nodes] = [listAt(pool, 'spec', 'providerIDList').length, listAt(pool, 'status', 'nodeRefs').length];
  const replicas = poolCondition(pool, 'ReplicasReady');
  const isProvisioned = poolCondition(pool, 'InfrastructureReady')?.status === 'True';
  if (!isProvisioned || replicas?.status !== 'False' || instances <= nodes) return [];
  const text = `${named(pool)} has ${counted(instances, 'instance')}, of which ${nodes} became Nodes`;
  return [
    {
      code: 'node-never-joined',
      cause: pool,
      basis: 'general',
      unlessWaiting: true,
      since: replicas.since,
      text,
      evidence: [observed(pool, text, 'spec', 'providerIDList')],
    },
  ];
}

export const POOL_RULES: Rules = { kinds: [MACHINE_POOL], state: poolState, inspect: instancesWithoutNodes };
