// The Helm release, Flux object or Argo CD Application that an object is changed through.
import { releaseOf } from '../../model/appliers';
import { refOf } from '../../model/object';
import { refKey, type Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';

export interface OwnerView {
  /** `Flux Kustomization flux-system/fleet`. */
  label: string;
  applies: Ref;
  /** Where it is an object, and has been read. */
  ref?: Ref;
}

export function ownerView(snapshot: Snapshot, applies: Ref): OwnerView | undefined {
  const object = snapshot.resolve(applies);
  const release = object && releaseOf(object);
  if (!release) return undefined;
  const { type, name, namespace, kind } = release;
  const [owner, namesake] = kind ? snapshot.list(kind, namespace).filter(({ metadata }) => metadata.name === name) : [];
  const ref = owner && !namesake ? refOf(owner) : undefined;
  return { label: `${type} ${[ref?.namespace ?? namespace, name].filter(Boolean).join('/')}`, applies, ref };
}

/**
 * Those of a chain that are not on it, the nearest to the cause first. Controllers copy the marks to what they make,
 * so each goes with the topmost object that has its marks.
 */
export function ownersAlong(snapshot: Snapshot, chain: readonly Ref[]): OwnerView[] {
  const onChain = new Set(chain.map(refKey));
  const owners = chain.toReversed().flatMap((ref) => ownerView(snapshot, ref) ?? []);
  return [...new Map(owners.map((owner) => [owner.label, owner])).values()].filter(
    ({ ref }) => !ref || !onChain.has(refKey(ref)),
  );
}

export function ownerText({ label, applies }: OwnerView): string {
  return `${label} applies ${applies.kind} ${applies.name}`;
}
