import { UserError } from '../../model/error';
import { textsAt, type Fields } from '../../model/field';
import type { CloudResource, ClusterIdentity, Inventory, Removal } from '../../model/inventory';
import { scopeKey, type Leftover, type Plan, type Scope, type Step } from '../../model/plan';
import { refKey, type Ref } from '../../model/ref';
import { decideStays, describe, isCalled, type Stay, type TeardownChoices } from './fates';

/** The cloud's part of a plan. */
export type Sweep = Omit<Plan, 'title' | 'target' | 'confirmName'>;

type Removable = CloudResource & { removal: Removal };

/** Puts each step after those that it waits for, and drops the edge that would close a cycle. */
function inOrder(steps: readonly Step[]): Step[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const entered = new Set<string>();
  const placed = new Map<string, Step>();
  function place(step: Step | undefined): void {
    if (!step || entered.has(step.id)) return;
    entered.add(step.id);
    const { after, follows = [] } = step;
    for (const id of [...after, ...follows]) place(byId.get(id));
    const earlier = (ids: string[]): string[] => [...new Set(ids)].filter((id) => placed.has(id));
    placed.set(step.id, { ...step, after: earlier(after), follows: earlier(follows) });
  }
  for (const step of steps) place(step);
  return [...placed.values()];
}

function stepsFor(inventory: Inventory, going: readonly CloudResource[]): Step[] {
  const removable = going.filter((resource): resource is Removable => resource.removal !== undefined);
  const scopeOf = (resource: CloudResource): Scope => resource.scope ?? inventory.scope;
  const stepId = (resource: CloudResource): string => `remove/${scopeOf(resource).id}/${refKey(resource.ref)}`;
  const byKey = new Map(going.map((resource) => [refKey(resource.ref), resource]));
  const stepIds = (refs: readonly Ref[] = []): string[] =>
    refs.flatMap((ref) => byKey.get(refKey(ref)) ?? []).map(stepId);

  /** For a resource, those that name it in one of their fields. */
  function namedBy(field: (resource: CloudResource) => readonly Ref[]): (named: CloudResource) => CloudResource[] {
    const index = new Map<string, CloudResource[]>();
    for (const resource of going)
      for (const key of field(resource).map(refKey)) index.set(key, [...(index.get(key) ?? []), resource]);
    return ({ ref }) => index.get(refKey(ref)) ?? [];
  }
  const dependentsOf = namedBy(({ dependsOn }) => dependsOn);
  const recordsOf = namedBy(({ pointsAt = [] }) => pointsAt);
  const partsOf = namedBy(({ partOf }) => (partOf ? [partOf] : []));
  // The shared tag is the only pointer to a brought zone, so a second run needs it until all else is gone.
  const deletions = removable.filter(({ ownership }) => ownership !== 'shared');

  function reasonFor(resource: CloudResource): string {
    const whole = resource.ownership !== 'owned' && resource.partOf && byKey.get(refKey(resource.partOf));
    const parts = partsOf(resource).filter(({ removal }) => !removal);
    const proof = whole ? `It goes with ${describe(whole)}, which is the cluster's.` : resource.proof;
    return parts.length > 0 ? `${proof} With it goes: ${parts.map(describe).join(', ')}.` : proof;
  }

  return inOrder(
    removable.map((resource) => ({
      id: stepId(resource),
      ...resource.removal,
      reason: reasonFor(resource),
      resource: resource.ref,
      label: resource.label,
      scope: scopeOf(resource),
      scopeProof: 'The inventory listed it there.',
      goal: 'absent',
      after: (resource.ownership === 'shared' ? deletions : dependentsOf(resource)).map(stepId),
      follows: [...recordsOf(resource).map(stepId), ...stepIds(resource.after)],
    })),
  );
}

function strangersInTheWay(resources: readonly CloudResource[], stays: ReadonlyMap<string, Stay>): Map<string, string> {
  const blocked = resources.filter(({ ref, ownership }) => ownership === 'owned' && stays.has(refKey(ref)));
  const notes = new Map<string, string>();
  for (const resource of resources) {
    if (resource.partOf || (resource.ownership !== 'stranger' && resource.ownership !== 'unknown')) continue;
    const held = blocked.filter(({ ref }) => resource.dependsOn.some((needed) => refKey(needed) === refKey(ref)));
    if (held.length > 0) notes.set(refKey(resource.ref), `blocks the deletion of ${held.map(describe).join(', ')}.`);
  }
  return notes;
}

/** A mistyped id must not read as "nothing to keep". */
export function checkKeep(keep: readonly string[], inventories: readonly Inventory[]): void {
  const resources = inventories.flatMap((inventory) => inventory.resources);
  const unmatched = keep.filter((id) => !resources.some((resource) => isCalled(resource, id)));
  if (unmatched.length > 0)
    throw new UserError(
      `--keep ${unmatched.join(', ')} matches no resource of this cluster. Preview the plan without it, and copy the id from there.`,
    );
}

/** The identity, with what an earlier plan put in its memory. */
export function remembering(cluster: ClusterIdentity, memory: Fields): ClusterIdentity {
  return { ...cluster, knownAddresses: textsAt(memory, 'addresses'), knownOwned: textsAt(memory, 'owned') };
}

/** Sorts an inventory into Delete, Keep and Unknown, and orders the deletions. */
export function planSweep(cluster: ClusterIdentity, inventory: Inventory, choices: TeardownChoices): Sweep {
  const resources = inventory.resources.toSorted((a, b) => refKey(a.ref).localeCompare(refKey(b.ref), 'en'));
  const stays = decideStays(resources, choices);
  for (const { ref, ownership, proof } of inventory.unread.length > 0 ? resources : [])
    if (ownership === 'shared')
      stays.set(refKey(ref), { list: 'kept', reason: `${proof} The tag stays until every list has been read.` });

  const going = resources.filter(({ ref }) => !stays.has(refKey(ref)));
  const blocking = strangersInTheWay(resources, stays);
  const list = (name: Stay['list']): Leftover[] =>
    resources.flatMap(({ ref, label }) => {
      const [stay, note] = [stays.get(refKey(ref)), blocking.get(refKey(ref))];
      return stay?.list === name
        ? [{ resource: ref, label, reason: note ? `${stay.reason} It ${note}` : stay.reason }]
        : [];
    });
  const untagged = going.filter(({ ownership }) => ownership === 'shared');
  const owned = resources.filter(({ ownership }) => ownership === 'owned').map(({ ref }) => ref.name);
  const scopes = [inventory.scope, ...resources.flatMap(({ scope }) => scope ?? [])];

  return {
    scopes: [...new Map(scopes.map((scope) => [scopeKey(scope), scope])).values()],
    steps: stepsFor(inventory, going),
    kept: [
      ...list('kept'),
      ...untagged.map(({ ref, label, proof }) => ({ resource: ref, label, reason: `${proof} Only the tag goes.` })),
    ],
    unknown: list('unknown'),
    // What a failed list holds may be the cluster's, so the run cannot end clean.
    leaked: [...list('leaked'), ...inventory.unread],
    warnings: [
      ...(inventory.warnings ?? []),
      ...resources.flatMap((resource) => {
        const note = blocking.get(refKey(resource.ref));
        return note ? [`${describe(resource)} is not proven the cluster's, and ${note}`] : [];
      }),
    ],
    blockers: [],
    memory: {
      addresses: [...new Set([...cluster.knownAddresses, ...inventory.addresses])].toSorted(),
      owned: [...new Set([...(cluster.knownOwned ?? []), ...owned])].toSorted(),
    },
  };
}
