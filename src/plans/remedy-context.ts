import type { Driver, Observation, Operation } from '../model/driver';
import { UserError } from '../model/error';
import type { Scope } from '../model/plan';
import { refKey, type GroupKind, type Ref } from '../model/ref';
import type { Need } from '../model/source';
import { SECOND } from '../model/time';
import { finalizerSpec } from '../rules/pack';
import { WORK_MOVES } from '../rules/remedies/blocked-work';
import { needOf, type RemedyContext } from '../rules/remedies/context';
import { readInRounds } from './read-in-rounds';
import type { PlanningContext } from './planner';
import { PACK_REMEDIES, REMEDIES } from './remedies';
import { workMoves } from './work-moves';

const GRACE = 5 * SECOND;
const WAITS = REMEDIES.flatMap(({ waits }) => Object.entries(waits ?? {}));
let callers = 0;

/** Names the journal and the lock. The parts of one cluster may share them, whichever of them is the target. */
export function subjectFor(scope: Scope, target: Ref): string {
  return `${scope.id} ${PACK_REMEDIES.map((pack) => pack.journalKey?.(target)).find(Boolean) ?? refKey(target)}`;
}

/** Reads what a remedy needs, and hands it over for as long as the work takes. */
export async function withRemedyContext<Result>(
  planning: PlanningContext,
  { target, site: siteId }: { target: Ref; site?: string },
  needs: (context: RemedyContext) => Need[],
  work: (context: RemedyContext) => Result | Promise<Result>,
): Promise<Result> {
  const { session, live, options } = planning;
  if (!session) throw new UserError('A remedy needs a cluster or a dump.');
  const site = session.site(siteId);
  const scope: Scope = live?.driver.scope ?? { type: 'kubernetes', id: site.source.name };
  const past = live
    ? await planning.recall(subjectFor(scope, target))
    : { memory: {}, sightings: [], reached: [], writes: {} };
  const onNodes = new Map<string, string[] | undefined>();
  const unasked = new Set<string>();
  const fixed = {
    namespacesOn(node: string) {
      if (live && !onNodes.has(node)) unasked.add(node);
      return onNodes.get(node);
    },
    target,
    scope,
    past,
    packs: PACK_REMEDIES,
    finalizerSpec: (kind: GroupKind, name: string) => finalizerSpec(session.packs, kind, name),
    isLive: live !== undefined,
    grace: options.grace ?? GRACE,
  };
  const context = (): RemedyContext => ({
    ...fixed,
    snapshot: site.source.snapshot,
    diagnosis: site.diagnosis(),
    now: site.now(),
  });
  const caller = `plan-${(callers += 1)}`;
  try {
    do {
      for (const node of unasked) onNodes.set(node, await live?.namespacesOn(node, planning.signal));
      unasked.clear();
      await readInRounds(
        () => [needOf(target), ...needs(context())],
        (all) => session.want(caller, all),
      );
    } while (unasked.size > 0);
    return await work(context());
  } finally {
    // Only a session that stays open has anything to stop reading.
    if (live) session.want(caller, []).catch(() => undefined);
  }
}

/** Runs the remedies' steps that only wait. */
export function waitDrivers({ live }: PlanningContext): Driver[] {
  if (!live) return [];
  const earlier = new Map<string, Observation>();
  const operations = WAITS.map(([name, wait]): [string, Operation] => [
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
  return [
    { scope: live.driver.scope, operations: { ...Object.fromEntries(operations), [WORK_MOVES]: workMoves(live) } },
  ];
}
