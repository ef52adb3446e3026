// A remedy is done when the work that was blocked moves, and not when its write is accepted.
import { isDeleting, type KubeObject } from '../../model/object';
import type { Step } from '../../model/plan';
import { refKey, refLabel, type Ref } from '../../model/ref';
import { MINUTE } from '../../model/time';
import type { RemedyContext } from './context';
import { stepOn } from './kube-steps';

export const WORK_MOVES = 'work-moves';
const MOST_FOLLOWED = 10;
/** A controller that has failed for hours backs off for minutes. */
const PATIENCE = 6 * MINUTE;

/** The troubled object that waits on `cause` most directly, and its like in the same finding. */
export function blockedBy({ diagnosis, snapshot }: RemedyContext, cause: Ref): KubeObject[] {
  const isCause = (ref: Ref): boolean => refKey(ref) === refKey(cause);
  const isHeld = (ref: Ref): boolean => {
    const object = snapshot.resolve(ref);
    return Boolean(
      object && (isDeleting(object) || /stuck|failed|progressing/.test(diagnosis.status(ref)?.health ?? '')),
    );
  };
  const blocked = diagnosis.report.findings.flatMap(({ chain, affected, remedies }) => {
    const place = chain.findIndex(isCause);
    if (place < 0 && !remedies.some(({ target }) => isCause(target))) return [];
    const nearest = chain.slice(0, place).findLast(isHeld);
    return nearest ? [nearest, ...affected.filter(({ kind }) => kind === nearest.kind)] : [];
  });
  return blocked.filter((ref) => !isCause(ref)).flatMap((ref) => snapshot.resolve(ref) ?? []);
}

/** `steps`, and then a wait for each of the blocked objects. */
export function thenMoving({ scope }: RemedyContext, steps: readonly Step[], blocked: readonly KubeObject[]): Step[] {
  const waits = [...new Set(blocked)].map((object): Step => {
    const step = stepOn(scope, object, 'moves');
    return {
      ...step,
      description: `Wait until ${refLabel(step.resource)} ${isDeleting(object) ? 'is gone' : 'is no longer stuck'}`,
      reason: 'It is the work that was blocked.',
      operation: WORK_MOVES,
      goal: 'present',
      after: steps.map(({ id }) => id),
      patience: PATIENCE,
    };
  });
  return [...steps, ...waits.toSorted((a, b) => (a.id < b.id ? -1 : 1)).slice(0, MOST_FOLLOWED)];
}
