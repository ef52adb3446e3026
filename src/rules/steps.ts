import type { LifecycleStep } from '../model/diagnosis';
import { refOf, type KubeObject } from '../model/object';

export interface StepSpec {
  title: string;
  isDone: boolean;
  /** Nothing of it was seen, and nothing proves that there is none. */
  isUnread?: boolean;
  waitsOn?: readonly KubeObject[];
}

/** A step that is done once its objects are gone. */
export function removalOf(title: string, waitsOn: readonly KubeObject[], wereAllRead: boolean): StepSpec {
  const isDone = waitsOn.length === 0;
  return { title, isDone, isUnread: isDone && !wereAllRead, waitsOn };
}

/** The first step that is not done is the current one, and the later ones have yet to be reached. */
export function inOrder(steps: readonly StepSpec[]): LifecycleStep[] {
  const current = steps.findIndex(({ isDone }) => !isDone);
  return steps.map(({ title, isUnread, waitsOn = [] }, index) => {
    const mayBeReached = waitsOn.length === 0 && index === current && steps[index - 1]?.isUnread;
    if (mayBeReached || (isUnread && (current < 0 || index < current))) return { title, state: 'unknown' };
    if (index === current) return { title, state: 'current', waitsOn: waitsOn.map(refOf) };
    return { title, state: current < 0 || index < current ? 'done' : 'pending' };
  });
}
