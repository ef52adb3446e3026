// What a pack's data says of an object's phase and errors.
import { conditionsAt, conditionsOf } from '../../model/condition';
import { isDeleting, type KubeObject } from '../../model/object';
import type { Limit, State, Symptom } from '../hooks';
import type { KindData } from '../load/schema';
import { conditionMessage, statusMessage, type Message } from '../message';
import type { Evaluator } from './expression';

function inPhase(data: KindData, self: KubeObject, state: State, limit: Limit, cel: Evaluator): State {
  const found = data.states?.find(({ when }) => cel.holds(when, { self }));
  if (!found) return state;
  const { phase, symptom: text, busy, failure, final, settled } = found;
  const since = cel.time(found.since, { self });
  const timeLimit = final ? 0 : found.limit ? limit(found.limit) : Infinity;
  const others = (settled ? [] : state.symptoms).map((other) =>
    busy && found.limit ? { ...other, timeLimit: Math.max(other.timeLimit, timeLimit) } : other,
  );
  return { phase, since, symptoms: text ? [{ text, since, timeLimit, busy, failure, final }, ...others] : others };
}

export function stateByData(data: KindData, self: KubeObject, before: State, limit: Limit, cel: Evaluator): State {
  const state = inPhase(data, self, before, limit, cel);
  if (data.failed && cel.holds(data.failed, { self })) {
    const failed: Symptom = { text: 'has failed', timeLimit: 0, final: true };
    return { phase: 'Failed', symptoms: [failed, ...state.symptoms.filter(({ final }) => !final)] };
  }
  // Errors may be left over, so they are trouble only where nothing else tells.
  const isMute = data.errors && !data.states && state.symptoms.length === 0 && conditionsOf(self).length === 0;
  if (!isMute || !errorsByData(data, self, cel).some(({ isError }) => isError)) return state;
  return { ...state, symptoms: [{ text: 'reports an error', timeLimit: limit('condition'), failure: true }] };
}

function errorsByData({ errors = [] }: KindData, self: KubeObject, cel: Evaluator): Message[] {
  return errors
    .filter(({ when }) => cel.holds(when, { self }))
    .flatMap(({ text, since, terminal, maybe, relayed, code }) =>
      cel.texts(text, { self }).map((said) => ({
        ...statusMessage(self, said, ...(text.path?.slice(1) ?? ['status'])),
        since: cel.time(since, { self }),
        isError: !maybe,
        superseded: terminal && isDeleting(self),
        terminal,
        relayed,
        code,
      })),
    );
}

export function messagesByData(data: KindData, self: KubeObject, cel: Evaluator): Message[] {
  const conditions = (data.conditionsAlsoAt ?? []).flatMap(({ path, relayed }) =>
    conditionsAt(self, ...path).flatMap((condition, index) =>
      condition.message && (condition.status !== 'True' || /Fail|Deleting/.test(`${condition.type}${condition.reason}`))
        ? { ...conditionMessage(self, condition, ...path, index), relayed }
        : [],
    ),
  );
  return [...errorsByData(data, self, cel), ...conditions];
}
