import { changesOf } from '../../../model/change';
import { deletingSince, refOf, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { groupKindOf, refKey, refLabel } from '../../../model/ref';
import type { Pause } from '../../../rules/hooks';
import { rulesFor } from '../../../rules/pack';
import { PACKS } from '../..';
import { patchStep } from '../../../rules/remedies/kube-steps';
import { offersOn, planIn, planWithoutTarget, type RemedyContext } from '../../../rules/remedies/context';
import type { Remedy } from '../../../rules/remedies/remedy';

const TITLE = 'Unpause';

export function pausesOf(object: KubeObject, now: number): Pause[] {
  return rulesFor(PACKS, groupKindOf(object))
    .flatMap((rules) => rules.pause?.(object) ?? [])
    .filter(({ code, until }) => code === 'paused' && (until === undefined || until > now));
}

function candidates(context: RemedyContext, object: KubeObject): KubeObject[] {
  const { snapshot, target, diagnosis, now } = context;
  const isCluster = diagnosis.report.clusters.some(({ ref }) => refKey(ref) === refKey(target));
  const asksForMore = isCluster || pausesOf(object, now).length === 0;
  const offered = asksForMore
    ? offersOn(context, 'unpause').flatMap((offer) => snapshot.resolve(offer.target) ?? [])
    : [];
  const members = context.packs.flatMap(({ pauses }) => pauses?.members?.(snapshot, object) ?? []);
  const all = [object, ...members, ...offered];
  return [...new Map(all.map((candidate) => [refKey(refOf(candidate)), candidate])).values()];
}

function warningsFor(context: RemedyContext, object: KubeObject, lifted: readonly KubeObject[]): string[] {
  const { snapshot, now, packs } = context;
  const ref = refOf(object);
  const staysPaused = (other: KubeObject): boolean => pausesOf(other, now).length > 0 && !lifted.includes(other);
  return [
    ...packs.flatMap(({ pauses }) => pauses?.warnings?.(snapshot, object, staysPaused) ?? []),
    ...(deletingSince(object) === undefined
      ? []
      : [`${refLabel(ref)} is being deleted. Once it is unpaused the deletion goes on, and that cannot be undone.`]),
  ];
}

export function planUnpause(context: RemedyContext): Plan {
  const { snapshot, target, scope, now } = context;
  const object = snapshot.resolve(target);
  if (!object) return planWithoutTarget(context, TITLE);
  const paused = candidates(context, object).filter((candidate) => pausesOf(candidate, now).length > 0);
  if (paused.length === 0) return planIn(context, TITLE, { notes: [`${refLabel(target)} is not paused.`] });
  const blockers = context.packs.flatMap(({ pauses }) =>
    paused.flatMap((each) => pauses?.blockers?.(snapshot, each) ?? []),
  );
  if (blockers.length > 0) return planIn(context, TITLE, { blockers });

  const steps = paused.map((candidate): Step => {
    const pauses = pausesOf(candidate, now);
    const changes = new Map(
      pauses.flatMap(({ lift }) => changesOf(candidate, lift)).map((change) => [JSON.stringify(change.path), change]),
    );
    const step = patchStep(scope, candidate, [...changes.values()], {
      name: 'unpause',
      description: `Unpause ${refLabel(refOf(candidate))}`,
      reason: `Its controller leaves it alone because of ${pauses.map(({ setting }) => setting).join(' and ')}.`,
    });
    // The deletion then goes on, and may end before the patch is read back.
    return deletingSince(candidate) === undefined
      ? step
      : { ...step, args: { ...step.args, mayGo: true }, irreversible: true };
  });
  const warnings = [
    'Every change that was made during the pause takes effect at once. Check that no backup, migration or maintenance relies on it.',
    ...paused.flatMap((candidate) => warningsFor(context, candidate, paused)),
  ];
  return planIn(context, TITLE, { steps, warnings });
}

export const unpause: Remedy = {
  id: 'unpause',
  title: TITLE,
  summary: 'lift a forgotten pause',
  needs(context) {
    const object = context.snapshot.resolve(context.target);
    const all = object ? candidates(context, object) : [];
    return context.packs.flatMap(({ pauses }) => [
      ...(pauses?.needs?.(context.target) ?? []),
      ...all.flatMap((each) => pauses?.needsOf?.(each) ?? []),
    ]);
  },
  plan: planUnpause,
};
