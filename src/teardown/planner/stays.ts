import { resourceText } from '../../model/plan';
import { refKey, refLabel, type Ref } from '../../model/ref';
import { OPT_INS, type OptIn } from '../../model/teardown';
import { GUARDS } from '../policy/guards';
import { indexBy } from '../policy/links';
import type { CloudResource } from '../policy/verdict';

export interface TeardownChoices {
  /** Ids or labels. */
  keep: readonly string[];
  optIns: readonly OptIn[];
}

/** Why a resource is not removed, and so which list of the plan it is in. */
export interface Stay {
  list: 'kept' | 'unknown' | 'leaked';
  reason: string;
  /** `--keep` names it, or something that depends on it. */
  isAskedFor?: boolean;
}

export function isCalled(resource: CloudResource, id: string): boolean {
  return resource.ref.name === id || resource.label === id;
}

export function isClusters(resource: CloudResource): boolean {
  return resource.ownership === 'owned' || (resource.ownership === 'shared' && resource.removal !== undefined);
}

/** A record or a zone is known by its name, and anything else by its id. */
export function describe({ ref, label, category }: CloudResource): string {
  if (category === 'record' || category === 'zone') return resourceText({ resource: ref, label });
  return label && label !== ref.name ? `${refLabel(ref)} (${label})` : refLabel(ref);
}

function stayByVerdict({ ownership, proof }: CloudResource): Stay {
  return { list: ownership === 'unknown' ? 'unknown' : 'kept', reason: proof };
}

/** A resource that stays for a reason of its own, and what that means for whatever it holds. */
interface Root {
  resource: CloudResource;
  stay: Stay;
  held: Stay;
}

function rootOf(resource: CloudResource, whole: CloudResource | undefined, choices: TeardownChoices): Root | undefined {
  const { ownership, proof, guard, removal } = resource;
  const cause = describe(resource);
  const keeps = `Kept, because ${cause} is kept and depends on it.`;
  const blocks = (why: string): Stay => ({ list: 'leaked', reason: `Blocked by ${cause}, which ${why}.` });
  const goesAlong = ownership !== 'brought' && whole?.ownership === 'owned';

  if (choices.keep.some((id) => isCalled(resource, id))) {
    const kept = { list: 'kept', isAskedFor: true } as const;
    return { resource, stay: { ...kept, reason: `Kept on request. ${proof}` }, held: { ...kept, reason: keeps } };
  }
  if (!isClusters(resource) && !goesAlong)
    return {
      resource,
      stay: stayByVerdict(resource),
      held: blocks("is not proven the cluster's, and is never deleted"),
    };
  if (guard && !choices.optIns.includes(guard)) {
    const [{ list, holds, why }, { flag }] = [GUARDS[guard], OPT_INS[guard]];
    const advice = `${flag} deletes it${list === 'leaked' ? ', and --keep leaves it on purpose' : ''}.`;
    const held = holds === 'kept' ? { list: holds, reason: keeps } : blocks(`stays without ${flag}`);
    return { resource, stay: { list, reason: `${proof} ${why} ${advice}` }, held };
  }
  if (removal || goesAlong) return undefined;
  const reason = `${proof} Refloat cannot delete this type: delete it by hand.`;
  return { resource, stay: { list: 'leaked', reason }, held: blocks('stays') };
}

/** What stays, by `refKey`. Everything else is removed, by its own step or with what it is part of. */
export function decideStays(resources: readonly CloudResource[], choices: TeardownChoices): Map<string, Stay> {
  const byKey = new Map(resources.map((resource) => [refKey(resource.ref), resource]));
  const find = (ref?: Ref): CloudResource | undefined => ref && byKey.get(refKey(ref));
  const partsOf = indexBy(resources, ({ partOf }) => [partOf && refKey(partOf)]);
  const roots = resources.flatMap((resource) => rootOf(resource, find(resource.partOf), choices) ?? []);
  const stays = new Map(roots.map(({ resource, stay }) => [refKey(resource.ref), stay]));

  function hold(holder: CloudResource, root: Root): void {
    const { held, resource: cause } = root;
    const settle = (resource: CloudResource, stay: Stay): void => {
      if (stays.has(refKey(resource.ref))) return;
      stays.set(refKey(resource.ref), { ...stay, isAskedFor: held.isAskedFor });
      hold(resource, root);
    };
    const targets = held.isAskedFor && holder === cause ? (holder.pointsAt ?? []) : [];
    for (const needed of [...holder.dependsOn, ...targets, holder.partOf].map(find)) {
      // A stranger in a shared subnet needs the subnet, but not this cluster's tag on it. A zone's tag leads to its records.
      const needsTag = isClusters(cause) || (cause.suspected && cause.category === 'record');
      if (!needed || (needed.ownership === 'shared' && !needsTag)) continue;
      const list = needed.ownership === 'owned' ? held.list : 'kept';
      settle(needed, isClusters(needed) ? { list, reason: `${held.reason} ${needed.proof}` } : stayByVerdict(needed));
    }
    for (const part of partsOf(refKey(holder.ref))) {
      // A record can leave its zone, but a disk cannot go while its instance stays.
      const canLeave = part.removal && part.dependsOn.some((ref) => find(ref) === holder);
      const reason = `It is part of ${describe(holder)}, which stays.`;
      if (!isClusters(part)) settle(part, stayByVerdict(part));
      else if (!canLeave) settle(part, { list: held.list, reason });
    }
  }

  // What the user's choice holds is kept, not leaked, whatever else holds it too.
  for (const root of roots.toSorted((a, b) => Number(!a.held.isAskedFor) - Number(!b.held.isAskedFor)))
    hold(root.resource, root);
  return stays;
}
