// The frame of a remedy that acts on one object at a time, and only where its guard proves that safe.
import { refOf, type KubeObject } from '../../model/object';
import type { Plan } from '../../model/plan';
import { isKind, refLabel, type GroupKind, type Ref } from '../../model/ref';
import type { Need } from '../../model/source';
import { mergePlans, needOf, offersOn, planIn, planWithoutTarget, type RemedyContext } from './context';
import type { Remedy, RemedyInput } from './remedy';

interface GuardedRemedy extends Omit<Remedy, 'targets' | 'needs' | 'plan'> {
  targets: readonly GroupKind[];
  needs?(context: RemedyContext, object: KubeObject): Need[];
  plan(context: RemedyContext, object: KubeObject, input: RemedyInput): Partial<Plan>;
}

export function refused(...blockers: string[]): Partial<Plan> {
  return { blockers };
}

export function isRead(
  { snapshot }: Pick<RemedyContext, 'snapshot'>,
  kind: GroupKind,
  namespace?: string,
  name?: string,
): boolean {
  return snapshot.coverage(kind, namespace, name) === 'complete';
}

/** Checks that could not be made. They block a plan that could be applied; one from files can only be read. */
export function unchecked({ isLive }: RemedyContext, doubts: readonly string[]): Pick<Plan, 'blockers' | 'warnings'> {
  return isLive
    ? { blockers: doubts.map((doubt) => `Cannot read ${doubt}.`), warnings: [] }
    : { blockers: [], warnings: doubts.map((doubt) => `The files lack ${doubt}. On the cluster, that is checked.`) };
}

/** Any other target, such as a cluster, stands for the objects that its findings offer the remedy for. */
export function guarded(remedy: GuardedRemedy): Remedy {
  const { id, title, targets } = remedy;
  const subjectsOf = (context: RemedyContext): Ref[] =>
    targets.some((kind) => isKind(context.target, kind))
      ? [context.target]
      : offersOn(context, id).map(({ target }) => target);

  function planOn(context: RemedyContext, input: RemedyInput): Plan {
    const object = context.snapshot.resolve(context.target);
    if (!object) return planWithoutTarget(context, title);
    const plan = planIn(context, title, remedy.plan({ ...context, target: refOf(object) }, object, input));
    return plan.blockers.length > 0 ? { ...plan, steps: [] } : plan;
  }

  return {
    ...remedy,
    needs: (context) =>
      subjectsOf(context).flatMap((target) => {
        const object = context.snapshot.resolve(target);
        return [needOf(target), ...((object && remedy.needs?.({ ...context, target }, object)) ?? [])];
      }),
    plan(context, input) {
      const plans = subjectsOf(context).map((target) => planOn({ ...context, target }, input));
      const runnable = plans.filter(({ blockers }) => blockers.length === 0);
      if (runnable.some(({ steps }) => steps.length > 0))
        return { ...mergePlans(context, title, runnable), unfinished: plans.flatMap(({ blockers }) => blockers) };
      if (plans.length > 0) return mergePlans(context, title, plans);
      if (!context.snapshot.resolve(context.target)) return planWithoutTarget(context, title);
      const kinds = [...new Set(targets.map(({ kind }) => kind))].join(' or ');
      return planIn(
        context,
        title,
        refused(`No finding on ${refLabel(context.target)} offers ${id}. Name the ${kinds} as the target.`),
      );
    },
  };
}
