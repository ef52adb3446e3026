import type { Removal } from '../../model/inventory';
import type { Scope, Step } from '../../model/plan';
import { refKey, type Ref } from '../../model/ref';
import { indexBy } from '../policy/links';
import type { CloudResource } from '../policy/verdict';
import { describe } from './stays';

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

/** One step for each resource that goes, in the order in which they can. */
export function stepsFor(home: Scope, going: readonly CloudResource[]): Step[] {
  const removable = going.filter((resource): resource is Removable => resource.removal !== undefined);
  const scopeOf = (resource: CloudResource): Scope => resource.scope ?? home;
  const stepId = (resource: CloudResource): string => `remove/${scopeOf(resource).id}/${refKey(resource.ref)}`;
  const byKey = new Map(going.map((resource) => [refKey(resource.ref), resource]));
  const stepIds = (refs: readonly Ref[] = []): string[] =>
    refs.flatMap((ref) => byKey.get(refKey(ref)) ?? []).map(stepId);

  /** For a resource, those that name it in one of their fields. */
  function namedBy(field: (resource: CloudResource) => readonly Ref[]): (named: CloudResource) => CloudResource[] {
    const naming = indexBy(going, (resource) => field(resource).map(refKey));
    return ({ ref }) => naming(refKey(ref));
  }
  const dependentsOf = namedBy(({ dependsOn }) => dependsOn);
  const recordsOf = namedBy(({ pointsAt = [] }) => pointsAt);
  const partsOf = namedBy(({ partOf }) => (partOf ? [partOf] : []));
  // The shared tag is the only pointer to a brought zone, so a second run needs it until all else is gone.
  const deletions = removable.filter(({ ownership }) => ownership !== 'shared');

  function reasonFor(resource: CloudResource): string {
    const whole = resource.ownership !== 'owned' && resource.partOf && byKey.get(refKey(resource.partOf));
    const parts = partsOf(resource).filter(({ removal }) => !removal);
    const proof = whole ? `${resource.proof} It goes with ${describe(whole)}, which is the cluster's.` : resource.proof;
    return parts.length > 0 ? `${proof} With it goes: ${parts.map(describe).join(', ')}.` : proof;
  }

  return inOrder(
    removable.map((resource) => ({
      id: stepId(resource),
      ...resource.removal,
      irreversible: resource.ownership !== 'shared',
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
