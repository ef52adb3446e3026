import type { ContainerLog } from './log';
import { namespaceOf, type KubeObject } from './object';
import { groupKindOf, kindKey, type GroupKind, type Ref } from './ref';
import type { Gap } from './report';
import type { Change, Coverage, Origin, Snapshot, StatedCoverage } from './snapshot';

type ByName = Map<string, KubeObject>;

interface KindShelf {
  kind: GroupKind;
  byNamespace: Map<string, ByName>;
  coverage: Map<string, Coverage>;
  lists: Map<string, readonly KubeObject[]>;
}

const EVERY_NAMESPACE = '*';

function coverageKey(namespace: string | undefined, name?: string): string {
  return name === undefined ? (namespace ?? EVERY_NAMESPACE) : `${namespace || EVERY_NAMESPACE}/${name}`;
}
const NO_OBJECTS: readonly KubeObject[] = Object.freeze([]);
const MAX_CHANGES = 10_000;

function entry<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

/** The snapshot that a source fills. */
export class Store implements Snapshot {
  private readonly shelves = new Map<string, KindShelf>();
  private readonly logsByNamespace = new Map<string, Map<string, ContainerLog>>();
  private readonly namespaceLists = new Map<string, readonly KubeObject[]>();
  private readonly origins = new WeakMap<KubeObject, Origin>();
  private readonly gapsById = new Map<string, Gap>();
  private readonly revisions = new Map<string, number>();
  /** One for each of the latest revisions. */
  private readonly changes: Change[] = [];
  private latest = 0;
  private coverageRevision = 0;

  put(object: KubeObject, origin?: Origin): void {
    const namespace = namespaceOf(object) ?? '';
    const shelf = this.shelf(groupKindOf(object));
    entry(shelf.byNamespace, namespace, (): ByName => new Map()).set(object.metadata.name, object);
    if (origin) this.origins.set(object, origin);
    this.touchObject(shelf, namespace, object.metadata.name);
  }

  remove(ref: Ref): void {
    const namespace = ref.namespace ?? '';
    const shelf = this.shelf(groupKindOf(ref));
    const byName = shelf.byNamespace.get(namespace);
    if (!byName?.delete(ref.name)) return;
    if (byName.size === 0) shelf.byNamespace.delete(namespace);
    this.touchObject(shelf, namespace, ref.name);
  }

  /** Without a namespace: wherever no namespace has a coverage of its own. Giving no coverage withdraws it. */
  cover(kind: GroupKind, namespace: string | undefined, coverage: Coverage | undefined, name?: string): void {
    const known = this.shelf(kind).coverage;
    const key = coverageKey(namespace, name);
    if (known.get(key) === coverage) return;
    if (coverage) known.set(key, coverage);
    else known.delete(key);
    if (namespace === undefined) this.coverageRevision = this.record({ type: 'coverage', kind });
    else this.touch(namespace, { type: 'coverage', kind, namespace });
  }

  putLog(log: ContainerLog): void {
    entry(this.logsByNamespace, log.namespace, () => new Map<string, ContainerLog>()).set(log.path, log);
    this.touch(log.namespace, { type: 'logs', namespace: log.namespace });
  }

  removeLog(log: ContainerLog): void {
    if (!this.logsByNamespace.get(log.namespace)?.delete(log.path)) return;
    this.touch(log.namespace, { type: 'logs', namespace: log.namespace });
  }

  /** The id lets the source withdraw the gap, by giving none, once it closes. */
  setGap(id: string, gap: Gap | undefined): void {
    if (gap) this.gapsById.set(id, gap);
    else if (!this.gapsById.delete(id)) return;
    this.record({ type: 'gaps' });
  }

  get(kind: GroupKind, namespace: string | undefined, name: string): KubeObject | undefined {
    return this.shelves
      .get(kindKey(kind))
      ?.byNamespace.get(namespace ?? '')
      ?.get(name);
  }

  resolve(ref: Ref): KubeObject | undefined {
    return ref.guest ? undefined : this.get(groupKindOf(ref), ref.namespace, ref.name);
  }

  list(kind: GroupKind, namespace?: string): readonly KubeObject[] {
    const shelf = this.shelves.get(kindKey(kind));
    if (!shelf) return NO_OBJECTS;
    if (namespace !== undefined) {
      const byName = shelf.byNamespace.get(namespace);
      return byName ? entry(shelf.lists, namespace, () => [...byName.values()]) : NO_OBJECTS;
    }
    return entry(shelf.lists, EVERY_NAMESPACE, () =>
      [...shelf.byNamespace.values()].flatMap((byName) => [...byName.values()]),
    );
  }

  mayBeInTrouble(kind: GroupKind): readonly KubeObject[] {
    return this.list(kind);
  }

  inNamespace(namespace: string): readonly KubeObject[] {
    return this.mayBeInTroubleIn(namespace);
  }

  mayBeInTroubleIn(namespace: string): readonly KubeObject[] {
    if (!this.revisions.has(namespace)) return NO_OBJECTS;
    return entry(this.namespaceLists, namespace, () =>
      [...this.shelves.values()].flatMap((shelf) => [...(shelf.byNamespace.get(namespace)?.values() ?? [])]),
    );
  }

  kinds(): readonly GroupKind[] {
    return [...this.shelves.values()].filter((shelf) => shelf.byNamespace.size > 0).map((shelf) => shelf.kind);
  }

  namespaces(): readonly string[] {
    return [...this.revisions.keys()];
  }

  coverage(kind: GroupKind, namespace?: string, name?: string): Coverage {
    const known = this.shelves.get(kindKey(kind))?.coverage;
    const own = name === undefined ? undefined : known?.get(coverageKey(namespace, name));
    return own ?? known?.get(coverageKey(namespace)) ?? known?.get(EVERY_NAMESPACE) ?? 'not-collected';
  }

  coverages(): readonly StatedCoverage[] {
    return [...this.shelves.values()].flatMap(({ kind: { group, kind }, coverage: known }) =>
      [...known].map(([key, coverage]) => {
        const [namespace, name] = key.split('/');
        return { group, kind, namespace: namespace === EVERY_NAMESPACE ? undefined : namespace, name, coverage };
      }),
    );
  }

  logs(namespace?: string, pod?: string): readonly ContainerLog[] {
    if (namespace === undefined) return [...this.logsByNamespace.values()].flatMap((byPath) => [...byPath.values()]);
    const logs = [...(this.logsByNamespace.get(namespace)?.values() ?? [])];
    return pod === undefined ? logs : logs.filter((log) => log.pod === pod);
  }

  origin(ref: Ref): Origin | undefined {
    const object = this.resolve(ref);
    return object && this.origins.get(object);
  }

  gaps(): readonly Gap[] {
    return [...this.gapsById.values()];
  }

  revision(namespace?: string): number {
    return namespace === undefined ? this.latest : Math.max(this.revisions.get(namespace) ?? 0, this.coverageRevision);
  }

  changesSince(revision: number): readonly Change[] | undefined {
    const start = this.changes.length - (this.latest - revision);
    return start < 0 ? undefined : this.changes.slice(start);
  }

  private shelf(kind: GroupKind): KindShelf {
    return entry(this.shelves, kindKey(kind), () => ({
      kind,
      byNamespace: new Map(),
      coverage: new Map(),
      lists: new Map(),
    }));
  }

  private touchObject({ kind, lists }: KindShelf, namespace: string, name: string): void {
    lists.delete(namespace);
    lists.delete(EVERY_NAMESPACE);
    this.namespaceLists.delete(namespace);
    this.touch(namespace, { type: 'object', kind, namespace, name });
  }

  private touch(namespace: string, change: Change): void {
    this.revisions.set(namespace, this.record(change));
  }

  protected record(change: Change): number {
    if (this.changes.length >= 2 * MAX_CHANGES) this.changes.splice(0, MAX_CHANGES);
    this.changes.push(change);
    return ++this.latest;
  }
}
