// The steps that lie between an object and the goal that someone waits for.
import { isStatusBehind } from '../model/condition';
import type { LifecycleStep } from '../model/diagnosis';
import { at } from '../model/field';
import { isDeleting, type KubeObject } from '../model/object';
import type { Goal, Progress } from '../model/wait';
import { inOrder, type StepSpec } from '../rules/steps';
import { isObscured } from './clusters';
import type { RecordingInquiry } from './inquiry';
import { membersInTrouble } from './waiting';

const REQUEST = 'Ask for the deletion';

function ownSteps(object: KubeObject, inquiry: RecordingInquiry): LifecycleStep[] {
  return inquiry.rulebook.gather(object, (rules) => rules.steps?.(object, inquiry));
}

function deletionSteps(object: KubeObject, inquiry: RecordingInquiry): LifecycleStep[] {
  if (!isDeleting(object)) return [{ title: REQUEST, state: 'current' }];
  const steps = ownSteps(object, inquiry);
  const isOpen = steps.some(({ state }) => state !== 'done');
  return [
    { title: REQUEST, state: 'done' },
    ...steps,
    ...(isOpen ? [] : inOrder([{ title: 'Go away', isDone: false }])),
  ];
}

/** An object that has just been made or changed reports nothing bad, since it reports nothing new. */
function noticeStep(object: KubeObject, inquiry: RecordingInquiry): StepSpec {
  const isOwedStatus =
    at(object, 'metadata', 'generation') !== undefined && inquiry.rulebook.of(object).role !== 'data';
  const isSilent = isOwedStatus && at(object, 'status') === undefined;
  return { title: 'Report on the latest spec', isDone: !isSilent && !isStatusBehind(object) };
}

function readyStep(object: KubeObject, inquiry: RecordingInquiry): StepSpec {
  const waitsOn = membersInTrouble(object, inquiry).filter((member) => !inquiry.isExcused(member));
  const computed = inquiry.rulebook.gather(object, (rules) => rules.computedConditions?.(object, inquiry));
  const isDone = !inquiry.isTroubled(object) && waitsOn.length === 0 && computed.every(({ ok }) => ok);
  return { title: 'Become ready', isDone, isUnread: isDone && isObscured(object, inquiry), waitsOn };
}

function stepsTo(object: KubeObject, goal: Goal, inquiry: RecordingInquiry): LifecycleStep[] | undefined {
  if (goal === 'deleted') return deletionSteps(object, inquiry);
  const upgrade = inquiry.rulebook.ask(object, (rules) => rules.upgradeSteps?.(object, inquiry));
  const ready = readyStep(object, inquiry);
  if (goal === 'upgraded' && upgrade) return inOrder(upgrade);
  // A cluster that only stands for another stays ready all through that one's upgrade.
  if (goal === 'upgraded' && inquiry.rulebook.of(object).spec?.isCluster) return undefined;
  const install = ownSteps(object, inquiry);
  if (install.some(({ state }) => state !== 'done')) return [...install, { title: ready.title, state: 'pending' }];
  return inOrder([...(upgrade ?? [noticeStep(object, inquiry)]), ready]);
}

export function progressOf(object: KubeObject, goal: Goal, inquiry: RecordingInquiry): Progress | undefined {
  const steps = stepsTo(object, goal, inquiry);
  return steps && { steps, isStatusBehind: isStatusBehind(object), needs: [...inquiry.dependencies.needs.values()] };
}
