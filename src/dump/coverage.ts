// When a dump proves that a kind was listed whole. Only a collector's layout can: a list from kubectl does not say
// which names or labels it was asked for. The proofs are a whole list in its place, a sweep by `hypershift dump`, a count
// that the collector wrote down, and a list in each of all Namespaces. Damage withdraws a proof.
import { namespaceOf } from '../model/object';
import { kindKey, type GroupKind } from '../model/ref';
import type { Store } from '../model/store';
import { isControlPlaneKind, isWorkloadKind } from './formats/hypershift';
import type { Place } from './formats/place';
import type { Output } from './objects';

const NAMESPACE = { group: '', kind: 'Namespace' };

interface Claim {
  kind: GroupKind;
  /** `''` stands for every namespace, and for cluster-scoped kinds. */
  namespaces: Set<string>;
}

class Claims extends Map<string, Claim> {
  add(kind: GroupKind, namespace: string): void {
    const key = kindKey(kind);
    const claim = this.get(key) ?? { kind, namespaces: new Set<string>() };
    claim.namespaces.add(namespace);
    this.set(key, claim);
  }
}

export class CoverageProof {
  private readonly listed = new Claims();
  private readonly damaged = new Claims();
  private readonly forbidden = new Claims();
  /** What is filed one object at a time, by the root of its layout. */
  private readonly filed = new Map<string | undefined, { kinds: Claims; swept: Set<string> }>();
  private readonly counted: { kind: GroupKind; count: number }[] = [];

  /** `kind` is the one that the file's shelf stands for. */
  add({ objects, isWholeList, listOf }: Output, { root, shelf, listed }: Place, kind: GroupKind | undefined): void {
    const namespace = shelf?.namespace ?? listed;
    if (namespace === undefined) return;
    if (shelf?.holds === 'one') {
      if (kind && namespace) this.filedUnder(root).kinds.add(kind, namespace);
      return;
    }
    const whole = shelf?.holds === 'list' ? (listOf ?? kind) : listOf;
    if (whole && isWholeList && objects.every(({ object }) => (namespaceOf(object) ?? '') === namespace))
      this.listed.add(whole, namespace);
  }

  addSweep({ root, swept }: Place): void {
    if (swept) this.filedUnder(root).swept.add(swept);
  }

  /** The collector says that the kind had this many objects. */
  addCount(kind: GroupKind, count: number): void {
    this.counted.push({ kind, count });
  }

  /** Something of this kind was lost there. */
  withdraw(kind: GroupKind, namespace: string, isForbidden = false): void {
    this.damaged.add(kind, namespace);
    if (isForbidden) this.forbidden.add(kind, namespace);
  }

  applyTo(store: Store): void {
    for (const { kinds, swept } of this.filed.values()) this.addSwept([...kinds.values()], swept);
    for (const { kind, count } of this.counted) if (store.list(kind).length === count) this.listed.add(kind, '');
    // Objects in a namespace that the list of Namespaces lacks show that the list is not whole.
    if (store.namespaces().some((name) => name !== '' && !store.get(NAMESPACE, '', name))) this.withdraw(NAMESPACE, '');
    for (const claims of [this.forbidden, this.listed])
      for (const { kind, namespaces } of claims.values())
        for (const namespace of namespaces) this.coverIn(store, kind, namespace);
    for (const { kind } of this.listed.values()) this.coverEverywhere(store, kind);
  }

  /** Call after `applyTo`, for each file that is read later. */
  revise(store: Store, kind: GroupKind, namespace: string): void {
    const isLost = namespace === '' && this.damaged.has(kindKey(kind));
    for (const each of new Set([namespace, '', ...((isLost && this.listed.get(kindKey(kind))?.namespaces) || [])]))
      this.coverIn(store, kind, each);
    this.coverEverywhere(store, kind);
  }

  private coverIn(store: Store, kind: GroupKind, namespace: string): void {
    const [listed, damaged, forbidden] = [this.listed, this.damaged, this.forbidden].map(
      (claims) => claims.get(kindKey(kind))?.namespaces,
    );
    const isDamaged = damaged && (namespace === '' || damaged.has('') || damaged.has(namespace));
    const otherwise = forbidden?.has(namespace) ? 'forbidden' : undefined;
    store.cover(kind, namespace || undefined, listed?.has(namespace) && !isDamaged ? 'complete' : otherwise);
  }

  private coverEverywhere(store: Store, kind: GroupKind): void {
    const all = store.coverage(NAMESPACE) === 'complete' ? store.list(NAMESPACE) : [];
    if (all.length > 0 && all.every(({ metadata }) => store.coverage(kind, metadata.name) === 'complete'))
      store.cover(kind, undefined, 'complete');
  }

  private filedUnder(root: string | undefined): { kinds: Claims; swept: Set<string> } {
    const filed = this.filed.get(root) ?? { kinds: new Claims(), swept: new Set<string>() };
    this.filed.set(root, filed);
    return filed;
  }

  /**
   * `oc adm inspect` files an object alike whether it was asked for by name or by kind. A sweep by kind shows in
   * `hypershift dump`'s own logs, or in several kinds of a control plane side by side.
   */
  private addSwept(filed: readonly Claim[], swept: ReadonlySet<string>): void {
    const custom = filed.filter(({ kind }) => isControlPlaneKind(kind));
    const homes = custom.flatMap(({ namespaces }) => [...namespaces]);
    const reached = new Set(homes);
    if (swept.size === 0 && reached.size === homes.length) return;
    for (const { kind, namespaces } of filed.filter((claim) => isWorkloadKind(claim.kind)))
      for (const namespace of namespaces) {
        if (!swept.has(namespace)) continue;
        this.listed.add(kind, namespace);
        reached.add(namespace);
      }
    for (const { kind } of custom) for (const namespace of reached) this.listed.add(kind, namespace);
  }
}
