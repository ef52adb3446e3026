import type { Driver } from '../model/driver';
import { deletingSince } from '../model/object';
import { refKey } from '../model/ref';
import type { RemedyOffer } from '../model/report';
import { DEFAULT_PACE } from './run/pace';
import { cleanupsIn } from '../packs/hypershift/remedies/private-link';
import { judgeHealth, leastForceful, planReconciliation, stepsByHand, troublesOf } from './reconcile-steps';
import type { Situation } from '../rules/remedies/plan-context';
import type { Site } from '../model/session';
import { leftInAws } from './endpoint-survey';
import { REMEDIES } from './fix';
import type { Planned, PlanningContext } from './planner';
import type { ReconcileRequest } from './request';
import { inSituation, subjectFor, waitDrivers } from './remedy-context';

/** In graces. Controllers need a while to notice a remedy, and until then the cluster looks as stuck as before. */
const SAME_TROUBLE = 6;

function offersIn(situation: Situation): RemedyOffer[] {
  const offers = troublesOf(situation).flatMap(leastForceful);
  // No finding names what an interrupted run left in AWS after the object went.
  const cluster = situation.snapshot.resolve(situation.target);
  const isGoing = !cluster || deletingSince(cluster) !== undefined;
  if (isGoing && cleanupsIn(situation).some(({ service }) => !service))
    offers.push({ id: 'force-endpoint-cleanup', title: 'Force Endpoint Cleanup', target: situation.target });
  return [...new Map(offers.map((offer) => [`${offer.id} ${refKey(offer.target)}`, offer])).values()];
}

function watchDriver(
  { live, options }: PlanningContext,
  { scope, target, grace }: Situation,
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
    const key = troublesOf({ diagnosis, target })
      .map(({ code, cause }) => `${code} ${refKey(cause)}`)
      .join();
    if (!troubled) trouble = undefined;
    else if (trouble?.key !== key) trouble = { key, since: pace.now() };
    return { ...observation, stalled: trouble !== undefined && pace.now() - trouble.since > SAME_TROUBLE * grace };
  };
  return [{ scope, operations: { 'watch-cluster': { observe } } }];
}

export function planReconcile(request: ReconcileRequest, context: PlanningContext): Promise<Planned> {
  const needs = (situation: Situation) =>
    offersIn(situation).flatMap(({ id, target }) => REMEDIES[id].needs({ ...situation, target }));
  return inSituation(context, request, needs, async (situation) => {
    const parts: Planned[] = [];
    for (const { id, target } of offersIn(situation))
      parts.push(await REMEDIES[id].plan({ ...situation, target }, { type: 'fix', remedy: id, target }, context));
    const plan = planReconciliation(
      situation,
      parts.map((part) => part.plan),
    );
    let watched: Site | undefined;
    const watch = watchDriver(context, situation, (site) => (watched = site));
    return {
      plan: { ...plan, subject: subjectFor(situation.scope, request.target) },
      drivers: [...parts.flatMap(({ drivers }) => drivers), ...waitDrivers(context), ...watch],
      conclude(result) {
        const left = watched && troublesOf({ diagnosis: watched.diagnosis(), target: request.target });
        return Promise.resolve({
          leaked: leftInAws(result),
          nextSteps: left?.flatMap(stepsByHand) ?? result.nextSteps,
        });
      },
    };
  });
}
