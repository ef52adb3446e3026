import { UserError } from '../model/error';
import { isReached, type Plan, type PlanResult } from '../model/plan';
import type { RemedyId } from '../model/report';
import type { Need } from '../model/source';
import { planEndpointCleanup } from '../packs/hypershift/remedies/endpoint-cleanup';
import { planPosthook, posthookNeeds } from '../packs/curator/remedies/posthook';
import { cleanupsIn, endpointNeeds } from '../packs/hypershift/remedies/private-link';
import { planProxy, proxyNeeds } from '../packs/openshift/remedies/proxy';
import { planRelease } from '../packs/kubernetes/remedies/release-finalizer';
import type { Situation } from '../rules/remedies/plan-context';
import { planUnpause, unpauseNeeds } from '../packs/kubernetes/remedies/unpause';
import { leftInAws, surveyEndpoints } from './endpoint-survey';
import type { Planned, PlanningContext } from './planner';
import type { FixRequest } from './request';
import { inSituation, subjectFor, waitDrivers } from './remedy-context';

interface Remedy {
  needs(situation: Situation): Need[];
  plan(situation: Situation, request: FixRequest, context: PlanningContext): Planned | Promise<Planned>;
}

const inCluster = (plan: Plan): Planned => ({ plan, drivers: [] });

/** A finalizer that stayed has abandoned nothing. */
const leaksIfReleased = ({ steps, leaked }: PlanResult): Promise<Pick<PlanResult, 'leaked'>> =>
  Promise.resolve({ leaked: steps.some((step) => isReached(step) || step.unverified) ? leaked : [] });

export const REMEDIES: Readonly<Record<RemedyId, Remedy>> = {
  'force-endpoint-cleanup': {
    needs: endpointNeeds,
    async plan(situation, _request, context) {
      const survey = await surveyEndpoints(cleanupsIn(situation), context);
      // Another run may have deleted something during the survey. It noted first where it saw it.
      const { sightings } = context.live
        ? await context.recall(subjectFor(situation.scope, situation.target))
        : situation.past;
      const past = { ...situation.past, sightings: [...situation.past.sightings, ...sightings] };
      return { plan: planEndpointCleanup({ ...situation, past }, survey), drivers: survey.drivers };
    },
  },
  'run-posthook': { needs: posthookNeeds, plan: (situation, { rerun }) => inCluster(planPosthook(situation, rerun)) },
  'apply-proxy': { needs: proxyNeeds, plan: (situation) => inCluster(planProxy(situation)) },
  unpause: { needs: unpauseNeeds, plan: (situation) => inCluster(planUnpause(situation)) },
  'release-finalizer': {
    needs: endpointNeeds,
    plan(situation, { finalizer }) {
      if (!finalizer) throw new UserError('Name the finalizer to release.');
      return { ...inCluster(planRelease(situation, finalizer)), conclude: leaksIfReleased };
    },
  },
};

export function planFix(request: FixRequest, context: PlanningContext): Promise<Planned> {
  const remedy = REMEDIES[request.remedy];
  return inSituation(
    context,
    request,
    (situation) => remedy.needs(situation),
    async (situation) => {
      const { plan, drivers, ...own } = await remedy.plan(situation, request, context);
      return {
        plan: { ...plan, subject: subjectFor(situation.scope, request.target) },
        drivers: [...drivers, ...waitDrivers(context)],
        conclude: (result) => Promise.resolve({ leaked: leftInAws(result) }),
        ...own,
      };
    },
  );
}
