import { UserError } from '../model/error';
import { fieldsAt, isFields, textAt, type Fields } from '../model/field';
import { deletingSince, finalizersOf, refOf, uidOf, type KubeObject } from '../model/object';
import { emptyPlan, scopeKey, type Leftover, type Plan, type Scope } from '../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type Ref } from '../model/ref';
import type { Need } from '../model/source';
import type { TeardownRequest } from '../model/teardown';
import { unreadAccount, type Access } from '../teardown/accounts';
import { awsFactsOf } from '../teardown/managed/cloud-facts';
import { refusalsFor, warningsFor } from '../teardown/managed/hazards';
import { NEIGHBOUR_NEEDS } from '../teardown/managed/neighbours';
import { blindSpots, needsOf, objectsGoingWith } from '../teardown/managed/objects';
import { planManagedSweep } from '../teardown/managed/sweep';
import { CLUSTER, HOSTED_CLUSTER } from '../teardown/managed/packs';
import { closingLists } from '../teardown/planner/sweeps';
import { choicesOf, TITLE } from '../teardown/standalone';
import type { PlanConnection } from './plan-connection';
import type { Planned, PlanningContext } from './planner';
import { deletionSteps, followingDriver, stallsOf, waysOut } from './follow-deletion';

/** Those that outlived their cluster, as they do when its finalizer is stripped. One that is on its way has not. */
async function survivors(
  live: Pick<PlanConnection, 'read'>,
  going: readonly KubeObject[],
  signal: AbortSignal,
): Promise<Leftover[]> {
  const needs = going
    .map(refOf)
    .map((ref): Need => ({ type: 'objects', kind: groupKindOf(ref), namespace: ref.namespace }));
  const snapshot = await live.read(() => needs, signal);
  return going.flatMap((object) => {
    const now = snapshot.resolve(refOf(object));
    const isLeft = now && uidOf(now) === uidOf(object) && !deletingSince(now) && finalizersOf(now).length > 0;
    return isLeft ? { resource: refOf(object), reason: 'It outlived its cluster, and nothing is deleting it.' } : [];
  });
}

function unsweptAccount(facts: Fields): Leftover {
  const reason = 'Not swept, on request. Once the cluster is gone, the same teardown without --no-sweep sweeps it.';
  return unreadAccount('aws', textAt(facts, 'accounts', 0) ?? '*', reason);
}

function whyUnswept(isLive: boolean, facts: Fields | undefined): string {
  if (!isLive) return 'From files, the cloud is not read.';
  return facts
    ? 'The cloud is not swept, because of --no-sweep.'
    : 'The cloud is not swept: Refloat does that for clusters whose own controllers manage them on AWS.';
}

/** Deletes a HostedCluster or a Cluster, follows its controllers, and then sweeps the cloud for what they left. */
export async function planManaged(
  request: TeardownRequest & { target: Ref; site?: string },
  context: PlanningContext,
  access: Access,
): Promise<Planned> {
  const { target } = request;
  const { session, live } = context;
  if (!session || !(isKind(target, HOSTED_CLUSTER) || isKind(target, CLUSTER)))
    throw new UserError(
      `Refloat tears down a HostedCluster, a Cluster API Cluster or an install directory, and ${refLabel(target)} is none of these.`,
    );
  const site = session.site(request.site);
  const { snapshot } = site.source;
  const scope: Scope = live?.driver.scope ?? { type: 'kubernetes', id: session.name };
  const subject = `teardown ${scopeKey(scope)} ${refKey(target)}`;
  const listed = snapshot.resolve(target);
  await session.want('teardown', [...NEIGHBOUR_NEEDS, ...(listed ? needsOf(listed) : [])]);
  const checks = snapshot.resolve(target) && (await session.preflight(site, target, 'delete'));
  const cluster = snapshot.resolve(target);

  const recalled = live ? (await context.recall(subject)).memory : {};
  // What was journalled of an earlier cluster of this name says nothing about this one.
  const memory: Fields = !cluster || recalled.uid === uidOf(cluster) ? recalled : {};
  if (!cluster && (!memory.uid || snapshot.coverage(groupKindOf(target), target.namespace) !== 'complete'))
    throw new UserError(`Cannot find ${refLabel(target)} in ${session.name}. "refloat leaks" finds what one left.`);
  const going = cluster ? objectsGoingWith(snapshot, cluster) : [];
  const earlier = isFields(memory.aws) ? memory.aws : undefined;
  const facts = cluster ? awsFactsOf(snapshot, cluster, going, earlier) : earlier;
  const order = { choices: choicesOf(request), memory, vouched: context.options.awsAccounts ?? [] };
  const cloud =
    live && facts && !request.noSweep
      ? await planManagedSweep({ target, snapshot, cluster, going, facts }, order, access)
      : undefined;
  const isKeepIdle = !cloud && order.choices.keep.length > 0;

  const deletion = cluster ? deletionSteps(scope, cluster, going) : [];
  const stalls = stallsOf(site.diagnosis(), target);
  const hazards = [...stalls, ...(checks?.findings ?? []).filter(({ id }) => !stalls.some((stall) => stall.id === id))];
  const unknown = facts && request.noSweep ? [unsweptAccount(facts)] : [];
  const base = { ...emptyPlan(TITLE, target), unknown, ...cloud?.sweep };
  const plan: Plan = {
    ...base,
    subject,
    scopes: [scope, ...base.scopes],
    steps: [
      ...deletion,
      ...base.steps.map((step) => ({ ...step, after: [...deletion.map(({ id }) => id), ...step.after] })),
    ],
    notes: [
      ...(cluster ? [] : [`${refLabel(target)} is gone. The journal says where its resources were.`]),
      cloud
        ? 'The cloud steps wait until the cluster is gone, and skip what its controllers have deleted.'
        : whyUnswept(live !== undefined, facts),
      ...(checks?.gaps ?? []).flatMap(({ reason, message }) => (reason === 'not-checked' ? message : [])),
    ],
    warnings: [
      ...hazards.map(({ summary }) => summary),
      ...(cluster ? [...warningsFor(cluster), ...blindSpots(snapshot, cluster)] : []),
      ...base.warnings,
    ],
    nextSteps: waysOut(session, hazards),
    blockers: [
      ...(cluster ? refusalsFor(cluster) : []),
      ...base.blockers,
      ...(isKeepIdle ? ['--keep cannot be honoured: it spares a cloud resource, and this plan reads no cloud.'] : []),
    ],
    memory: { ...fieldsAt(base.memory), uid: cluster ? uidOf(cluster) : memory.uid, aws: facts ?? false },
  };
  if (!live) return { plan, drivers: [] };

  return {
    plan,
    drivers: [followingDriver(live), ...(cloud?.drivers ?? [])],
    async conclude(run, signal) {
      const lists = closingLists((await cloud?.again(signal)) ?? { ...base, steps: [] }, run);
      const isGone = deletion.every(({ id }) =>
        run.steps.some((step) => step.id === id && ['done', 'skipped'].includes(step.state)),
      );
      if (isGone)
        return { ...lists, leaked: [...(await survivors(live, going, signal)), ...lists.leaked], nextSteps: [] };
      const stalled = stallsOf((await live.watch()).site().diagnosis(), target);
      const warnings = [...stalled.map(({ summary }) => summary), ...lists.warnings];
      return stalled.length > 0
        ? { ...lists, warnings, nextSteps: waysOut(session, stalled) }
        : { ...lists, warnings: plan.warnings };
    },
  };
}
