import type { KubeObject } from '../model/object';
import { kindKey, type GroupKind } from '../model/ref';
import type { Change, Coverage, StatedCoverage } from '../model/snapshot';
import { Store } from '../model/store';

/** A file of one kind in one namespace, that has not been parsed. */
export interface DormantFile {
  kind: GroupKind;
  namespace: string;
  /** Of a file that is named after its one object. */
  name?: string;
  /** Puts what it holds, and what that proves, in the store. */
  read(): void;
}

const NAMESPACE = { group: '', kind: 'Namespace' };

/**
 * Reads dormant files at the first question that they could bear on. Every answer is thus what it would be with all
 * of them read, and reading one is no change that anybody needs to hear of.
 */
export class DumpStore extends Store {
  /** By kind, then by namespace. */
  private readonly dormant = new Map<string, { kind: GroupKind; files: Map<string, DormantFile[]> }>();
  private isReading = false;

  addDormant(file: DormantFile): void {
    const { kind, namespace } = file;
    const ofKind = this.dormant.get(kindKey(kind)) ?? { kind, files: new Map<string, DormantFile[]>() };
    this.dormant.set(kindKey(kind), ofKind);
    if (!ofKind.files.get(namespace)?.push(file)) ofKind.files.set(namespace, [file]);
  }

  override get(kind: GroupKind, namespace: string | undefined, name: string): KubeObject | undefined {
    this.wake(kind, namespace ?? '', (file) => file.name === undefined || file.name === name);
    // A file may have been renamed.
    if (!super.get(kind, namespace, name)) this.wake(kind, namespace ?? '');
    return super.get(kind, namespace, name);
  }

  override list(kind: GroupKind, namespace?: string): readonly KubeObject[] {
    this.wake(kind, namespace);
    return super.list(kind, namespace);
  }

  override mayBeInTrouble(kind: GroupKind): readonly KubeObject[] {
    return super.list(kind);
  }

  override inNamespace(namespace: string): readonly KubeObject[] {
    for (const { kind } of this.dormant.values()) this.wake(kind, namespace);
    return super.inNamespace(namespace);
  }

  override kinds(): readonly GroupKind[] {
    const all = [...super.kinds(), ...[...this.dormant.values()].map(({ kind }) => kind)];
    return [...new Map(all.map((kind) => [kindKey(kind), kind])).values()];
  }

  override namespaces(): readonly string[] {
    return [
      ...new Set([...super.namespaces(), ...[...this.dormant.values()].flatMap(({ files }) => [...files.keys()])]),
    ];
  }

  override coverage(kind: GroupKind, namespace?: string, name?: string): Coverage {
    if (this.isReading || !this.dormant.has(kindKey(kind))) return super.coverage(kind, namespace, name);
    const isList = (file: DormantFile): boolean => file.name === undefined;
    // Only the lists of all namespaces together can speak for one that does not exist.
    const exists = !namespace || super.coverage(NAMESPACE) !== 'complete' || super.get(NAMESPACE, '', namespace);
    this.wake(kind, exists ? namespace : undefined, isList);
    // A file of one object proves nothing, but its damage withdraws the proof.
    if (super.coverage(kind, namespace, name) === 'complete') this.wake(kind, namespace);
    return super.coverage(kind, namespace, name);
  }

  override coverages(): readonly StatedCoverage[] {
    for (const { kind } of this.dormant.values()) this.wake(kind, undefined);
    return super.coverages();
  }

  protected override record(change: Change): number {
    return this.isReading && change.type !== 'gaps' ? this.revision() : super.record(change);
  }

  /** Without a namespace: in all of them. */
  private wake(kind: GroupKind, namespace: string | undefined, isWanted?: (file: DormantFile) => boolean): void {
    const files = this.isReading || this.dormant.size === 0 ? undefined : this.dormant.get(kindKey(kind))?.files;
    if (!files) return;
    this.isReading = true;
    try {
      for (const where of namespace === undefined ? [...files.keys()] : [namespace]) {
        const left: DormantFile[] = [];
        for (const file of files.get(where) ?? []) {
          if (isWanted?.(file) ?? true) file.read();
          else left.push(file);
        }
        if (left.length > 0) files.set(where, left);
        else files.delete(where);
      }
      if (files.size === 0) this.dormant.delete(kindKey(kind));
    } finally {
      this.isReading = false;
    }
  }
}
