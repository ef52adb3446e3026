import { keyOf, type KubeObject } from '../model/object';
import { isKind, kindKey } from '../model/ref';
import type { Change, Snapshot } from '../model/snapshot';
import type { Index } from '../rules/inquiry';
import { CELL } from './memo';

/** A namespace with fewer objects is searched whole. */
const CROWDED = 200;

export function keysIn({ kind, keysOf }: Index, object: KubeObject): readonly string[] {
  return !kind || isKind(object, kind) ? keysOf(object) : [];
}

class Table {
  readonly byKey = new Map<string, Map<string, KubeObject>>();
  private readonly keysById = new Map<string, readonly string[]>();

  constructor(private readonly index: Index) {}

  /** Gives the keys under which the object was, or is now. */
  put(id: string, object: KubeObject | undefined): string[] {
    const before = this.keysById.get(id) ?? [];
    const now = object ? keysIn(this.index, object) : [];
    for (const key of before) {
      const filed = this.byKey.get(key);
      if (filed?.delete(id) && filed.size === 0) this.byKey.delete(key);
    }
    if (object && now.length > 0) {
      for (const key of now)
        this.byKey.set(key, (this.byKey.get(key) ?? new Map<string, KubeObject>()).set(id, object));
      this.keysById.set(id, now);
    } else this.keysById.delete(id);
    return [...before, ...now];
  }
}

/**
 * A fleet keeps hundreds of clusters in one namespace. Without an index, each would be searched for its own objects
 * among everyone's, and again at each change to anyone's.
 */
export class Indexes {
  private readonly crowded = new Map<string, Map<Index, Table>>();

  constructor(private readonly snapshot: Snapshot) {}

  /** Nothing, if the namespace is not worth an index. */
  find(index: Index, namespace: string, key: string): KubeObject[] | undefined {
    let table = this.crowded.get(namespace)?.get(index);
    if (!table) {
      const objects = index.kind
        ? this.snapshot.list(index.kind, namespace)
        : this.snapshot.mayBeInTroubleIn(namespace);
      if (objects.length < CROWDED) return undefined;
      table = new Table(index);
      for (const object of objects) table.put(keyOf(object), object);
      this.crowded.set(namespace, (this.crowded.get(namespace) ?? new Map<Index, Table>()).set(index, table));
    }
    return [...(table.byKey.get(key)?.values() ?? [])];
  }

  /** Gives the cells that the change touches. */
  apply(change: Change): string[] {
    if (change.type !== 'object') return [];
    const { kind, namespace, name } = change;
    return [...(this.crowded.get(namespace) ?? [])].flatMap(([index, table]) =>
      table
        .put(`${kindKey(kind)}/${namespace}/${name}`, this.snapshot.get(kind, namespace, name))
        .map((key) => CELL.indexed(index.name, namespace, key)),
    );
  }
}
