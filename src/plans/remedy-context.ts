import type { Driver, Observation, Operation } from '../model/driver';
import { UserError } from '../model/error';
import type { Scope } from '../model/plan';
import { isKind, refKey, type Ref } from '../model/ref';
import type { Need } from '../model/source';
import { SECOND } from '../model/time';
import { CLUSTER_CURATOR } from '../packs/curator/kinds';
import { HOSTED_CLUSTER } from '../packs/hypershift/kinds';
import { POSTHOOK_WAITS } from '../packs/curator/remedies/posthook-waits';
import { controlPlaneNamespaceOf, isHosted } from '../packs/hypershift/remedies/private-link';
import { PROXY_WAITS } from '../packs/openshift/remedies/proxy-waits';
import { needOf, type Situation, type Wait } from '../rules/remedies/plan-context';
import { readInRounds } from './read-in-rounds';
import type { PlanningContext } from './planner';

const GRACE = 5 * SECOND;
const WAITS: Readonly<Record<string, Wait>> = { ...POSTHOOK_WAITS, ...PROXY_WAITS };
let callers = 0;

/** The parts of one hosted cluster share a journal and a lock, whichever of them is the target, and even once it is gone. */
export function subjectFor(scope: Scope, target: Ref): string {
  const cluster = isKind(target, CLUSTER_CURATOR)
    ? { ...target, apiVersion: `${HOSTED_CLUSTER.group}/v1beta1`, kind: HOSTED_CLUSTER.kind }
    : target;
  return `${scope.id} ${isHosted(cluster) ? controlPlaneNamespaceOf(cluster) : refKey(target)}`;
}

/** Reads what a remedy needs, and hands it over for as long as the work takes. */
export async function inSituation<Result>(
  context: PlanningContext,
  { target, site: siteId }: { target: Ref; site?: string },
  needs: (situation: Situation) => Need[],
  work: (situation: Situation) => Result | Promise<Result>,
): Promise<Result> {
  const { session, live, options } = context;
  if (!session) throw new UserError('A remedy needs a cluster or a dump.');
  const site = session.site(siteId);
  const scope: Scope = live?.driver.scope ?? { type: 'kubernetes', id: site.source.name };
  const past = live
    ? await context.recall(subjectFor(scope, target))
    : { memory: {}, sightings: [], reached: [], writes: {} };
  const fixed = { target, scope, past, isLive: live !== undefined, grace: options.grace ?? GRACE };
  const situation = (): Situation => ({
    ...fixed,
    snapshot: site.source.snapshot,
    diagnosis: site.diagnosis(),
    now: site.now(),
  });
  const caller = `plan-${(callers += 1)}`;
  try {
    await readInRounds(
      () => [needOf(target), ...needs(situation())],
      (all) => session.want(caller, all),
    );
    return await work(situation());
  } finally {
    // Only a session that stays open has anything to stop reading.
    if (live) session.want(caller, []).catch(() => undefined);
  }
}

/** Runs the remedies' steps that only wait. */
export function waitDrivers({ live }: PlanningContext): Driver[] {
  if (!live) return [];
  const earlier = new Map<string, Observation>();
  const operations = Object.entries(WAITS).map(([name, wait]): [string, Operation] => [
    name,
    {
      async observe(step, signal) {
        const observation = wait.judge(
          step,
          await live.read((snapshot) => wait.needs(step, snapshot), signal),
          earlier.get(step.id),
        );
        earlier.set(step.id, observation);
        return observation;
      },
    },
  ]);
  return [{ scope: live.driver.scope, operations: Object.fromEntries(operations) }];
}
