import { awsProfilesOr, readOnlyPatterns } from '../app/config/user-config';
import { resolve } from 'node:path';
import { textsAt } from '../model/field';
import { sightingsIn, type Plan, type PlanResult, type Recollection } from '../model/plan';
import { refKey, type Ref } from '../model/ref';
import { defaultStateDir } from './journal/journal';
import { DEFAULT_PACE, type Pace } from './run/pace';
import { recall } from './journal/past-runs';
import { preflight } from './run/preflight';
import type { Session } from '../model/session';
import { addressedPlan } from './addressed';
import { answeredBy } from './answers';
import { awsAccess } from './aws-access';
import { awsObstacles } from './aws-obstacles';
import { ownClusterOf } from './own-cluster';
import type { PlanConnection } from './plan-connection';
import type { Planned, PlanningContext, PlanOptions } from './planner';
import { planFor } from './planners';
import { refusalOf } from './read-only';
import type { Asked, PlanRequest } from './request';
import { blocked, previewOf } from './result';

/** A plan that has been shown. It outlives its session, and holds its own connection until it is closed. */
export interface PreparedPlan extends Planned {
  readonly preview: PlanResult;
  readonly asked: Asked;
  readonly answers?: PlanResult['answers'];
  /** Why it may be read but not applied: a dump, stale data or a read-only context. */
  readonly refusal?: string;
  readonly stateDir: string;
  readonly pace: Pace;
  /** The same request, planned from a fresh read over the plan's own connection. */
  planAgain(signal: AbortSignal): Promise<Planned>;
  close(): void;
}

const cloud: PlanningContext['cloud'] = (planning, context, drivers) => ({
  obstaclesTo: awsObstacles(planning, context, drivers),
  openAws: awsAccess(planning, drivers),
});

async function withObjections(
  preview: PlanResult,
  { plan, drivers }: Planned,
  { dryRun, pace, signal }: { dryRun?: boolean; pace: Pace; signal: AbortSignal },
): Promise<PlanResult> {
  const [objections, rights] = await Promise.all([
    preflight(plan.steps, drivers, { depth: dryRun ? 'dry-run' : 'permission', pace, signal }),
    Promise.all(drivers.map(async (driver) => driver.rights?.(plan.steps, signal))),
  ]);
  signal.throwIfAborted();
  const lines = [...new Set(objections.map(({ message }) => message))];
  // A simulation can be wrong about a condition, so it does not stop a plan.
  const warnings = [
    ...preview.warnings,
    ...new Set(rights.flatMap((answer) => textsAt([answer?.refusal, answer?.doubt]))),
  ];
  // Someone who may only read can still preview a plan for a colleague.
  return dryRun && lines.length > 0
    ? blocked({ ...preview, warnings }, ...lines)
    : { ...preview, warnings: [...warnings, ...lines] };
}

/** Every hosted cluster has a `private-router`. One with no namespace is the context's own, which the plan names anyway. */
function clusterAbove(session: Session, request: PlanRequest): Ref | undefined {
  if (!('target' in request)) return undefined;
  const cluster = session.site(request.site).diagnosis().clusterOf(request.target);
  return cluster?.namespace && refKey(cluster) !== refKey(request.target) ? cluster : undefined;
}

/** Plans, and changes nothing. */
export async function preparePlan(
  opened: Session | undefined,
  wanted: PlanRequest,
  given: PlanOptions = {},
): Promise<PreparedPlan> {
  const options = {
    ...given,
    readOnlyContexts: await readOnlyPatterns(given.readOnlyContexts),
    // A dump may be anyone's, so the config file alone does not have AWS asked about it.
    awsProfiles: opened?.origin.type === 'dump' ? given.awsProfiles : await awsProfilesOr(given.awsProfiles),
    areProfilesDefault: !given.awsProfiles,
  };
  const { signal = new AbortController().signal, stateDir = defaultStateDir() } = options;
  const pace = { ...DEFAULT_PACE, ...options.pace };
  await opened?.settled;
  const own = opened && ownClusterOf(opened, wanted);
  const request = own?.asked ?? wanted;
  let session = opened;
  let held: PlanConnection | undefined;
  if (own?.origin.type === 'cluster') {
    const [{ connectPlan }, { kubeDriver }] = await Promise.all([
      import('./plan-connection'),
      import('../kube/writes/driver'),
    ]);
    held = await connectPlan(own, kubeDriver, options.now);
  }

  async function planFrom(from: Session | undefined, until: AbortSignal, shown?: Plan): Promise<Planned> {
    const remember = async (subject: string): Promise<Recollection> => {
      const past = await recall(stateDir, subject);
      if (!shown) return past;
      // The preview is not in the journal yet, and an object that has gone since took its ids with it.
      return {
        ...past,
        memory: { ...past.memory, ...shown.memory },
        sightings: [...past.sightings, ...sightingsIn(shown)],
      };
    };
    const planned = await planFor(request, {
      session: from,
      live: held,
      cloud,
      options,
      signal: until,
      recall: remember,
    });
    return addressedPlan(held ? { ...planned, drivers: [...planned.drivers, held.driver] } : planned, session);
  }

  try {
    if (own?.needsDiagnosis) session = await held?.diagnose(signal);
    const planned = await planFrom(session, signal);
    const refusal = planned.refusal ?? (session && refusalOf(session, options.readOnlyContexts));
    let preview = previewOf(planned.plan, session?.origin);
    const cluster = session && clusterAbove(session, request);
    if (cluster) preview = { ...preview, cluster };
    if (!refusal && preview.outcome === 'previewed')
      preview = await withObjections(preview, planned, { dryRun: options.dryRun, pace, signal });
    return {
      ...planned,
      preview: refusal ? { ...preview, notes: [...preview.notes, refusal] } : preview,
      asked: {
        request: 'installDir' in request ? { ...request, installDir: resolve(request.installDir) } : request,
        awsProfiles: options.awsProfiles?.length ? options.awsProfiles : undefined,
      },
      answers: answeredBy(wanted, opened),
      refusal,
      stateDir,
      pace,
      async planAgain(until) {
        const fresh = await held?.diagnose(until);
        return planFrom(fresh, until, planned.plan).finally(() => fresh?.close());
      },
      close: () => held?.close(),
    };
  } catch (error) {
    held?.close();
    throw error;
  } finally {
    if (session !== opened) session?.close();
  }
}
