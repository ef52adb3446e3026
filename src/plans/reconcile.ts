import type { Driver } from '../model/driver';
import { refKey } from '../model/ref';
import type { RemedyOffer } from '../model/report';
import { DEFAULT_PACE } from './run/pace';
import { judgeHealth, leastForceful, planReconciliation, stepsByHand, problemsOf } from './reconcile-steps';
import { needOf, type RemedyContext } from '../rules/remedies/context';
import type { Site } from '../model/session';
import { leftInAws } from './left-in-aws';
import { planRemedy } from './fix';
import { REMEDIES, remedyNamed } from './remedies';
import type { Planned, PlanningContext } from './planner';
import type { ReconcileRequest } from './request';
import { withRemedyContext, subjectFor, waitDrivers } from './remedy-context';

/** Times `--grace`. Controllers need a while to notice a remedy, and until then the cluster looks as stuck as before. */
const SAME_TROUBLE = 6;

function offersIn(context: RemedyContext): RemedyOffer[] {
  const offers = problemsOf(context).flatMap(leastForceful);
  for (const remedy of REMEDIES)
    if (remedy.unasked && remedy.isUnfinished?.(context))
      offers.push({ id: remedy.id, title: remedy.title, target: context.target });
  return [...new Map(offers.map((offer) => [`${offer.id} ${refKey(offer.target)}`, offer])).values()];
}

function watchDriver(
  { live, options }: PlanningContext,
  { scope, target, grace }: RemedyContext,
  onLook: (site: Site) => void,
): Driver[] {
  if (!live) return [];
  const pace = { ...DEFAULT_PACE, ...options.pace };
  let trouble: { key: string; since: number } | undefined;
  const observe: Driver['operations'][string]['observe'] = async () => {
    const session = await live.watch();
    const link = session.link();
    if (link.state === 'stale') return { state: 'unknown', detail: `The cluster does not answer: ${link.reason}` };
    const site = session.site();
    const diagnosis = site.diagnosis();
    onLook(site);
    const { troubled, ...observation } = judgeHealth(site.source.snapshot, diagnosis, target);
    const key = problemsOf({ diagnosis, target })
      .map(({ code, cause }) => `${code} ${refKey(cause)}`)
      .join();
    if (!troubled) trouble = undefined;
    else if (trouble?.key !== key) trouble = { key, since: pace.now() };
    return { ...observation, stalled: trouble !== undefined && pace.now() - trouble.since > SAME_TROUBLE * grace };
  };
  return [{ scope, operations: { 'watch-cluster': { observe } } }];
}

export function planReconcile(request: ReconcileRequest, planning: PlanningContext): Promise<Planned> {
  const needs = (context: RemedyContext) =>
    offersIn(context).flatMap(({ id, target }) => [
      needOf(target),
      ...(remedyNamed(id).needs?.({ ...context, target }) ?? []),
    ]);
  return withRemedyContext(planning, request, needs, async (context) => {
    const parts: Planned[] = [];
    for (const { id, target } of offersIn(context))
      parts.push(await planRemedy(remedyNamed(id), { ...context, target }, planning, { flags: {}, isUnasked: true }));
    const plan = planReconciliation(
      context,
      parts.map((part) => part.plan),
    );
    let watched: Site | undefined;
    const watch = watchDriver(planning, context, (site) => (watched = site));
    return {
      plan: { ...plan, subject: subjectFor(context.scope, request.target) },
      drivers: [...parts.flatMap(({ drivers }) => drivers), ...waitDrivers(planning), ...watch],
      conclude(result) {
        const left = watched && problemsOf({ diagnosis: watched.diagnosis(), target: request.target });
        return Promise.resolve({
          leaked: leftInAws(result),
          nextSteps: left?.flatMap(stepsByHand) ?? result.nextSteps,
        });
      },
    };
  });
}
