import type { CloudResource, Guard } from '../../model/inventory';
import { refKey, refLabel, type Ref } from '../../model/ref';

export interface TeardownChoices {
  /** Ids or labels. */
  keep: readonly string[];
  optIns: readonly Guard[];
}

/** Why a resource is not removed, and so which list of the plan it is in. */
export interface Stay {
  list: 'kept' | 'unknown' | 'leaked';
  reason: string;
}

const GUARDS: Readonly<Record<Guard, Stay>> = {
  'retained-volume': {
    list: 'kept',
    reason: 'It may hold data that was meant to outlive the cluster. --delete-retained-volumes deletes it.',
  },
  'deletion-protection': {
    list: 'leaked',
    reason: 'It has deletion protection. --lift-deletion-protection deletes it, and --keep leaves it on purpose.',
  },
};

export function isCalled(resource: CloudResource, id: string): boolean {
  return resource.ref.name === id || resource.label === id;
}

export function isClusters(resource: CloudResource): boolean {
  return resource.ownership === 'owned' || (resource.ownership === 'shared' && resource.removal !== undefined);
}

export function describe({ ref, label }: CloudResource): string {
  return label && label !== ref.name ? `${refLabel(ref)} (${label})` : refLabel(ref);
}

function stayByVerdict({ ownership, proof }: CloudResource): Stay {
  return { list: ownership === 'unknown' ? 'unknown' : 'kept', reason: proof };
}

/** What stays, by `refKey`. Everything else is removed, by its own step or with what it is part of. */
export function decideStays(resources: readonly CloudResource[], choices: TeardownChoices): Map<string, Stay> {
  const byKey = new Map(resources.map((resource) => [refKey(resource.ref), resource]));
  const find = (ref?: Ref): CloudResource | undefined => ref && byKey.get(refKey(ref));
  const isChosen = (resource: CloudResource): boolean => choices.keep.some((id) => isCalled(resource, id));

  function ownStay(resource: CloudResource): Stay | undefined {
    const { ownership, proof, guard, removal } = resource;
    const goesAlong = ownership !== 'brought' && find(resource.partOf)?.ownership === 'owned';
    if (isChosen(resource)) return { list: 'kept', reason: `Kept on request. ${proof}` };
    if (!isClusters(resource) && !goesAlong) return stayByVerdict(resource);
    if (guard && !choices.optIns.includes(guard))
      return { list: GUARDS[guard].list, reason: `${proof} ${GUARDS[guard].reason}` };
    if (!removal && !goesAlong)
      return { list: 'leaked', reason: `${proof} Refloat cannot delete this type: delete it by hand.` };
    return undefined;
  }

  const stays = new Map<string, Stay>();
  /** `root` stays for a reason of its own; `deliberate` if that reason is the user's choice. */
  function hold(holder: CloudResource, root: CloudResource, deliberate: boolean): void {
    const settle = (resource: CloudResource, stay: Stay): void => {
      if (stays.has(refKey(resource.ref))) return;
      stays.set(refKey(resource.ref), stay);
      hold(resource, root, deliberate);
    };
    const cause = describe(root);
    const why = deliberate
      ? `Kept, because ${cause} is kept and depends on it.`
      : `Blocked by ${cause}, which ${isClusters(root) ? 'stays' : "is not proven the cluster's, and is never deleted"}.`;
    const targets = deliberate && holder === root ? (holder.pointsAt ?? []) : [];
    for (const needed of [...holder.dependsOn, ...targets, holder.partOf].map(find)) {
      // A stranger in a shared subnet needs the subnet, but not this cluster's tag on it.
      if (!needed || (needed.ownership === 'shared' && !isClusters(root) && !root.suspected)) continue;
      const list = deliberate || needed.ownership !== 'owned' ? 'kept' : 'leaked';
      settle(needed, isClusters(needed) ? { list, reason: `${why} ${needed.proof}` } : stayByVerdict(needed));
    }
    for (const part of resources.filter(({ partOf }) => find(partOf) === holder)) {
      // A record can leave its zone, but a disk cannot go while its instance stays.
      const canLeave = part.removal && part.dependsOn.some((ref) => find(ref) === holder);
      const reason = `It is part of ${describe(holder)}, which stays.`;
      if (!isClusters(part)) settle(part, stayByVerdict(part));
      else if (!canLeave) settle(part, { list: deliberate ? 'kept' : 'leaked', reason });
    }
  }

  const roots = resources.flatMap((resource) => {
    const stay = ownStay(resource);
    if (stay) stays.set(refKey(resource.ref), stay);
    return stay ? [{ resource, deliberate: stay.list === 'kept' && (isClusters(resource) || isChosen(resource)) }] : [];
  });
  // What the user's choice holds is kept, not leaked, whatever else holds it too.
  for (const { resource, deliberate } of roots.toSorted((a, b) => Number(b.deliberate) - Number(a.deliberate)))
    hold(resource, resource, deliberate);
  return stays;
}
