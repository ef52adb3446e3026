import { keyOf, namespaceOf, type KubeObject } from '../model/object';
import { groupKindOf, kindKey, type GroupKind } from '../model/ref';
import type { Change } from '../model/snapshot';
import type { Need } from '../model/source';
import type { Unread } from './unread';

/** The parts of a snapshot that an answer can depend on. */
export const CELL = {
  object: (kind: GroupKind, namespace: string | undefined, name: string): string =>
    `${kindKey(kind)}/${namespace ?? ''}/${name}`,
  list: (kind: GroupKind, namespace?: string): string => `${kindKey(kind)}/${namespace ?? '*'}`,
  group: (group: string, namespace?: string): string => `*.${group}/${namespace ?? '*'}`,
  namespace: (namespace: string): string => `*/${namespace}`,
  indexed: (index: string, namespace: string, key: string): string => `${index}:${namespace}/${key}`,
  coverage: (kind: GroupKind, namespace?: string): string => `coverage:${kindKey(kind)}/${namespace || '*'}`,
  logs: (namespace: string): string => `logs:${namespace}`,
  guest: (objectKey: string): string => `guest:${objectKey}`,
  logsNaming: (name: string): string => `logged:${name}`,
};

export function cellsOf(change: Change): string[] {
  if (change.type === 'gaps') return [];
  if (change.type === 'coverage') return [CELL.coverage(change.kind, change.namespace)];
  if (change.type === 'logs') return [CELL.logs(change.namespace)];
  const { kind, namespace, name } = change;
  const lists = [namespace, undefined].flatMap((where) => [CELL.list(kind, where), CELL.group(kind.group, where)]);
  return [CELL.object(kind, namespace, name), CELL.namespace(namespace), ...lists];
}

/** What one answer read, what it wished to read, and until when it holds. */
export class Dependencies {
  readonly cells = new Set<string>();
  readonly needs = new Map<string, Need>();
  /** What was asked for and could not be read, each once. */
  readonly unread = new Map<string, Unread>();
  /** Some of that was refused, or is out of date. */
  wasHindered = false;
  until = Infinity;
  /** Those of answers that it took over from others. */
  private readonly included = new Set<Dependencies>();
  /** Many answers include the same ones, and each would check them again. */
  private checked?: { changed: ReadonlySet<string>; isTouched: boolean };

  include(other: Dependencies): void {
    if (this.included.has(other)) return;
    this.included.add(other);
    for (const [key, need] of other.needs) this.needs.set(key, need);
    for (const [key, unread] of other.unread) this.unread.set(key, unread);
    this.wasHindered ||= other.wasHindered;
    this.until = Math.min(this.until, other.until);
  }

  isOutdated(changed: ReadonlySet<string>, now: number): boolean {
    if (now >= this.until) return true;
    if (this.checked?.changed !== changed) this.checked = { changed, isTouched: this.isTouchedBy(changed, now) };
    return this.checked.isTouched;
  }

  private isTouchedBy(changed: ReadonlySet<string>, now: number): boolean {
    const [few, many] = changed.size < this.cells.size ? [changed, this.cells] : [this.cells, changed];
    for (const cell of few) if (many.has(cell)) return true;
    for (const other of this.included) if (other.isOutdated(changed, now)) return true;
    return false;
  }
}

/** One answer for each object, kept until something that it read changes. */
export class Memo<Value> {
  private readonly entries = new Map<string, { value: Value; dependencies: Dependencies; used: boolean }>();

  constructor(private readonly compute: (object: KubeObject, dependencies: Dependencies) => Value) {}

  of(object: KubeObject, key = keyOf(object)): Value {
    let entry = this.entries.get(key);
    if (!entry) {
      const dependencies = new Dependencies();
      dependencies.cells.add(CELL.object(groupKindOf(object), namespaceOf(object), object.metadata.name));
      entry = { value: this.compute(object, dependencies), dependencies, used: true };
      this.entries.set(key, entry);
    }
    entry.used = true;
    return entry.value;
  }

  /** Says whether anything was dropped. */
  dropOutdated(changed: ReadonlySet<string>, now: number): boolean {
    const before = this.entries.size;
    for (const [key, { dependencies }] of this.entries)
      if (dependencies.isOutdated(changed, now)) this.entries.delete(key);
    return this.entries.size < before;
  }

  /** Drops what nobody asked for since the last call, and gives the needs of the rest. */
  settle(needs: Map<string, Need>): void {
    for (const [key, entry] of this.entries) {
      if (!entry.used) this.entries.delete(key);
      else for (const [id, need] of entry.dependencies.needs) needs.set(id, need);
      entry.used = false;
    }
  }
}
