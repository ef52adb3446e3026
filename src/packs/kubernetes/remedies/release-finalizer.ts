import type { FinalizerStatus } from '../../../model/diagnosis';
import { UserError } from '../../../model/error';
import { textsAt } from '../../../model/field';
import { deletingSince, finalizersOf, refOf, type KubeObject } from '../../../model/object';
import type { Leftover, Plan } from '../../../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type Ref } from '../../../model/ref';
import type { FinalizerSpec } from '../../../rules/pack';
import { tellingWords } from '../controllers';
import { vendorOf } from '../deletion';
import { NAMESPACE } from '../kinds';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { releaseStep } from '../../../rules/remedies/kube-steps';
import {
  findingsOn,
  isOfAnotherCluster,
  mergePlans,
  offersOn,
  planIn,
  planWithoutTarget,
  type RemedyContext,
} from '../../../rules/remedies/context';
import type { Remedy } from '../../../rules/remedies/remedy';

const TITLE = 'Release Finalizer';

/** The target if it has the finalizer; otherwise what holds the target up with it. */
function holdersOf(context: RemedyContext, object: KubeObject, finalizer: string): KubeObject[] {
  const { snapshot, target } = context;
  if (finalizersOf(object).includes(finalizer)) return [object];
  if (!context.diagnosis.report.clusters.some(({ ref }) => refKey(ref) === refKey(target))) return [];
  const causes = [
    ...offersOn(context, 'release-finalizer').map((offer) => offer.target),
    ...findingsOn(context).flatMap(({ cause }) => (isOfAnotherCluster(context, cause) ? [] : [cause])),
  ];
  const suspects = [
    ...causes.flatMap((ref) => snapshot.resolve(ref) ?? []),
    ...context.packs.flatMap(({ finalizers }) => finalizers?.holders?.(snapshot, target) ?? []),
  ];
  return [...new Set(suspects)].filter((suspect) => finalizersOf(suspect).includes(finalizer));
}

function planWithoutHolder(context: RemedyContext, object: KubeObject, finalizer: string): Plan {
  const label = refLabel(context.target);
  if (isKind(object, NAMESPACE) && textsAt(object, 'spec', 'finalizers').includes(finalizer))
    return planIn(context, TITLE, {
      blockers: [
        `Forcing ${label} would strand what is in it, where nothing can reach it. Release what holds its content instead.`,
      ],
    });
  if (Object.keys(context.past.writes).some((id) => id.startsWith(`release/${finalizer}/`)))
    return planIn(context, TITLE, { notes: [`Finalizer ${finalizer} is already released.`] });
  return planIn(context, TITLE, {
    blockers: [`${label} has no finalizer ${finalizer}. It has: ${finalizersOf(object).join(', ') || 'none'}.`],
  });
}

/** Where the object records no id, it stands for what leaks itself, so that the result never reads as clean. */
function leaksOf(
  { snapshot, packs }: RemedyContext,
  holder: KubeObject,
  finalizer: string,
  spec?: FinalizerSpec,
): Leftover[] {
  if (spec?.leavesNothing) return [];
  const reason = `Abandoning finalizer ${finalizer} leaks ${spec?.leaks ?? 'whatever it was to clean up'}.`;
  const known = packs
    .flatMap(({ finalizers }) => Object.entries(finalizers?.leaks ?? {}))
    .flatMap(([name, leaks]) => (name === finalizer ? leaks(holder, snapshot) : []));
  return (known.length > 0 ? known : [refOf(holder)]).map((resource) => ({ resource, reason }));
}

/** Whether the duty may yet be done. Only a finding proves that it will not: a controller that was not seen may be there. */
function reasonsToWait({ diagnosis }: RemedyContext, target: Ref, finalizer: string): string[] {
  const offers = findingsOn({ diagnosis, target }).flatMap(({ remedies }) => remedies);
  const gentler = offers.find(({ id }) => id !== 'release-finalizer');
  const reasons = gentler ? [`${gentler.title} (${gentler.id}) is less forceful. Try that first.`] : [];
  const isOffered = offers.some((offer) => offer.finalizer === finalizer && refKey(offer.target) === refKey(target));
  const controller = diagnosis.status(target)?.finalizers.find(({ name }) => name === finalizer)?.controller;
  if (controller?.state === 'running')
    return [...reasons, `Its controller, ${controller.name}, is running and may yet do the duty.`];
  if (controller?.state === 'down')
    return [...reasons, `Its controller, ${controller.name}, is not running. Once repaired, it may do the duty.`];
  if (controller?.state === 'unknown')
    return [
      ...reasons,
      'Its controller could not be looked for everywhere. It may be running, and may yet do the duty.',
    ];
  return isOffered ? reasons : [...reasons, 'No finding offers this, so its controller may yet do the duty.'];
}

interface Hold {
  holder: KubeObject;
  status: FinalizerStatus;
}

/** What the controller of this finalizer holds in the target namespace, by this finalizer or another of its own. */
function heldIn({ snapshot, diagnosis, target }: RemedyContext, finalizer: string): Hold[] {
  const holds = snapshot
    .inNamespace(target.name)
    .filter((holder) => deletingSince(holder) !== undefined)
    .flatMap((holder) => (diagnosis.status(refOf(holder))?.finalizers ?? []).map((status) => ({ holder, status })));
  const named = holds.find(({ status }) => status.name === finalizer)?.status;
  // A domain such as openshift.io is shared by many controllers, and the packs tell those apart.
  const isItsOwn = ({ name, duty, controller }: FinalizerStatus): boolean =>
    duty || named?.duty
      ? controller !== undefined && controller.name === named?.controller?.name
      : vendorOf(name) === vendorOf(finalizer) &&
        tellingWords(name).some((word) => tellingWords(finalizer).includes(word));
  return named ? holds.filter(({ status }) => status.name === finalizer || isItsOwn(status)) : [];
}

/** Unlike the release of one object, that of many takes proof that their controller is gone. */
function planForNamespace(context: RemedyContext, holds: readonly Hold[], finalizer: string): Plan {
  const isProven = ({ holder, status: { name, controller } }: Hold): boolean =>
    controller?.state === 'missing' ||
    offersOn({ ...context, target: refOf(holder) }, 'release-finalizer').some(
      (offer) => offer.finalizer === name && refKey(offer.target) === refKey(refOf(holder)),
    );
  const proven = holds.filter(isProven);
  if (!proven.some(({ status }) => status.name === finalizer))
    return planIn(context, TITLE, {
      blockers: [
        `The controller of ${finalizer} is not proven gone, so ${refLabel(context.target)} is not released as a whole. Name one object as the target.`,
      ],
    });
  const plan = mergePlans(
    context,
    TITLE,
    proven.map(({ holder, status }) => planForHolder(context, holder, status.name)),
  );
  const kept = [...new Set(holds.map(({ holder }) => holder))].flatMap((holder) =>
    finalizersOf(holder)
      .filter((name) => !proven.some((hold) => hold.holder === holder && hold.status.name === name))
      .map((name) => ({ resource: refOf(holder), reason: `Its finalizer ${name} stays.` })),
  );
  const home = context.snapshot.resolve(context.target);
  const isLastHold = context.snapshot
    .inNamespace(context.target.name)
    .every((each) => finalizersOf(each).length === 0 || proven.some(({ holder }) => holder === each));
  const follows = home && deletingSince(home) !== undefined && kept.length === 0 && isLastHold;
  return {
    ...plan,
    steps: thenMoving(
      context,
      plan.steps.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
      follows ? [home] : [],
    ),
    kept,
  };
}

/** The last resort: the duty is not done. */
export function planRelease(context: RemedyContext, finalizer: string): Plan {
  const { snapshot, target } = context;
  const object = snapshot.resolve(target);
  if (!object) return planWithoutTarget(context, TITLE);
  const contents =
    isKind(object, NAMESPACE) && !finalizersOf(object).includes(finalizer) ? heldIn(context, finalizer) : [];
  if (contents.length > 0) return planForNamespace(context, contents, finalizer);
  const [holder, ...others] = holdersOf(context, object, finalizer);
  if (!holder) return planWithoutHolder(context, object, finalizer);
  const ref = refOf(holder);
  if (others.length > 0) {
    const choices = [holder, ...others].map((each) => refLabel(refOf(each))).join(', ');
    return planIn(context, TITLE, {
      blockers: [`Several objects have finalizer ${finalizer}: ${choices}. Name one as the target.`],
    });
  }
  if (deletingSince(holder) === undefined)
    return planIn(context, TITLE, {
      blockers: [`${refLabel(ref)} is not being deleted, so finalizer ${finalizer} holds nothing up.`],
    });

  return planForHolder(context, holder, finalizer);
}

function planForHolder(context: RemedyContext, holder: KubeObject, finalizer: string): Plan {
  const { snapshot, scope } = context;
  const ref = refOf(holder);
  const spec = context.finalizerSpec(groupKindOf(holder), finalizer);
  return planIn(context, TITLE, {
    steps: [
      releaseStep(
        scope,
        holder,
        finalizer,
        spec ? `You abandon its duty, to ${spec.duty}.` : 'You abandon its duty, whatever that is.',
      ),
    ],
    leaked: leaksOf(context, holder, finalizer, spec),
    kept: finalizersOf(holder)
      .filter((name) => name !== finalizer)
      .map((name) => ({ resource: ref, reason: `Its finalizer ${name} stays.` })),
    warnings: [
      spec
        ? `This leaks ${spec.leaks}.`
        : `Refloat does not know finalizer ${finalizer}. Whatever it was to clean up will leak.`,
      ...reasonsToWait(context, ref, finalizer),
    ],
    memory: context.packs.map(({ finalizers }) => finalizers?.memory?.(snapshot, holder, finalizer)).find(Boolean),
  });
}

export const releaseFinalizer: Remedy = {
  id: 'release-finalizer',
  title: TITLE,
  summary: 'the last resort: release one finalizer, and abandon its duty',
  flags: [
    { name: 'finalizer', value: 'name', description: 'the one to release', required: true },
    { name: 'abandon', description: 'accept that what it would clean up leaks', required: true },
  ],
  lastResort: true,
  needs: (context) => context.packs.flatMap(({ finalizers }) => finalizers?.needs?.(context) ?? []),
  plan(context, { flags: { finalizer } }) {
    if (typeof finalizer !== 'string') throw new UserError('Name the finalizer to release.');
    return planRelease(context, finalizer);
  },
  choices: (_flag, target) => finalizersOf(target),
};
