// Plans with no write port: neither the cluster's nor a cloud's can be reached from this file.
import { readOnlyPatterns } from '../app/config/user-config';
import type { Connection } from '../kube/connection';
import type { Driver } from '../model/driver';
import { emptyPlan, type Plan, type PlanResult } from '../model/plan';
import type { Session } from '../model/session';
import { addressedPlan } from './addressed';
import { planFix } from './fix';
import { defaultStateDir } from './journal/journal';
import { recall } from './journal/past-runs';
import { ownClusterOf } from './own-cluster';
import { connectPlan, type PlanConnection } from './plan-connection';
import type { PlanningContext, PlanOptions } from './planner';
import { refusalOf } from './read-only';
import { planReconcile } from './reconcile';
import { remedyNamed } from './remedies';
import type { FixRequest, ReconcileRequest } from './request';
import { previewOf } from './result';

export interface Preview {
  result: PlanResult;
  /** Why it may not be applied from this source: a dump, stale data or a read-only context. */
  refusal?: string;
  /** The plan depends on a cloud, which was not asked. The one that is applied may differ, and has another id. */
  lacksCloud: boolean;
}

class CloudNeeded extends Error {}

const withNoOperations = ({ server }: Connection): Driver => ({
  scope: { type: 'kubernetes', id: server },
  operations: {},
});

export async function previewPlan(
  opened: Session,
  wanted: FixRequest | ReconcileRequest,
  options: PlanOptions & { signal: AbortSignal },
): Promise<Preview> {
  const readOnlyContexts = await readOnlyPatterns(options.readOnlyContexts);
  const own = ownClusterOf(opened, wanted);
  const live = await connectPlan(own, withNoOperations, options.now);
  let fresh: Session | undefined;
  try {
    if (own.needsDiagnosis) fresh = await live?.diagnose(options.signal);
    return await previewOn(fresh ?? opened, own.asked, live, { ...options, readOnlyContexts });
  } finally {
    fresh?.close();
    live?.close();
  }
}

async function previewOn(
  session: Session,
  request: FixRequest | ReconcileRequest,
  live: PlanConnection | undefined,
  options: PlanOptions & { signal: AbortSignal },
): Promise<Preview> {
  const planning: PlanningContext = {
    session,
    live,
    cloud: () => (live ? { obstaclesTo: () => Promise.reject(new CloudNeeded()) } : {}),
    options,
    signal: options.signal,
    recall: (subject) => recall(options.stateDir ?? defaultStateDir(), subject),
  };
  const preview = (plan: Plan, lacksCloud: boolean): Preview => ({
    result: previewOf(plan, session.origin),
    refusal: refusalOf(session, options.readOnlyContexts),
    lacksCloud,
  });
  try {
    const planned = await (request.type === 'fix' ? planFix(request, planning) : planReconcile(request, planning));
    const { plan } = addressedPlan(planned, session);
    return preview(
      plan,
      [...plan.scopes, ...plan.steps.map(({ scope }) => scope)].some(({ type }) => type !== 'kubernetes'),
    );
  } catch (error) {
    if (!(error instanceof CloudNeeded)) throw error;
    const title = request.type === 'fix' ? remedyNamed(request.remedy).title : 'Reconcile';
    return preview(
      { ...emptyPlan(title, request.target), blockers: ['Only the cloud can say what is in the way.'] },
      true,
    );
  }
}
