import { isMap, isNode, isScalar, isSeq, type Node } from 'yaml';
import { textAt, type Fields } from '../../model/field';
import type { GroupKind } from '../../model/ref';
import type { Span } from '../../model/manifest';

export type Path = readonly (string | number)[];

/** A key with its value, or an item of a list. */
export interface Entry {
  path: Path;
  key?: Node;
  node?: Node;
}

/** One object in a file, or an install config. */
export class Manifest {
  readonly name: string | undefined;
  readonly namespace: string | undefined;

  constructor(
    readonly kind: GroupKind,
    readonly value: Fields,
    private readonly root: Node,
    /** Where its document starts in the file. */
    private readonly base: number,
    /** The structure is a guess, so no rule may judge it. */
    readonly garbled: boolean,
  ) {
    this.name = textAt(value, 'metadata', 'name');
    this.namespace = textAt(value, 'metadata', 'namespace');
  }

  spanOf(node: Node = this.root): Span {
    const [start = 0, end = 0] = node.range ?? [];
    return { start: this.base + start, end: this.base + end };
  }

  /** As far down the path as the text goes. It stops at an alias or a merge, whose text stands elsewhere. */
  reach(path: Path): Entry {
    let entry: Entry = { path: [], node: this.root };
    for (const step of path) {
      const child = childrenOf(entry).findLast((candidate) => candidate.path.at(-1) === step);
      if (!child) break;
      entry = child;
    }
    return entry;
  }

  /** What to underline for a path: its key, or its nearest parent's. */
  keySpan(path: Path): Span {
    const entry = this.reach(path);
    const [first] = childrenOf(entry.path.length === 0 ? this.reach(['kind']) : entry);
    const own = entry.path.length === 0 ? this.reach(['kind']).key : entry.key;
    return this.spanOf(own ?? first?.key ?? entry.node);
  }

  /** The innermost entry whose key or scalar value holds the offset. */
  entryAt(offset: number): (Entry & { span: Span }) | undefined {
    const holds = (node: Node | undefined): node is Node => {
      const span = node && this.spanOf(node);
      return span !== undefined && span.start <= offset && offset <= span.end;
    };
    let entry: Entry | undefined = { path: [], node: this.root };
    while (entry) {
      if (holds(entry.key)) return { ...entry, span: this.spanOf(entry.key) };
      if (isScalar(entry.node)) return { ...entry, span: this.spanOf(entry.node) };
      entry = childrenOf(entry).findLast((child) => holds(child.key) || holds(child.node));
    }
    return undefined;
  }
}

export function childrenOf({ path, node }: Entry): Entry[] {
  const asNode = (item: unknown): Node | undefined => (isNode(item) ? item : undefined);
  if (isSeq(node)) return node.items.map((item, index) => ({ path: [...path, index], node: asNode(item) }));
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) =>
    isScalar(key) ? [{ path: [...path, String(key.value)], key, node: asNode(value) }] : [],
  );
}

/** A value that Helm, envsubst, Ansible or an OpenShift Template will fill in. */
export function isPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && /\{\{|\$[{(]|^\$[A-Z_]+$/.test(value);
}

/** In a pattern, `*` is any key or index, and `prefix*` any key that starts so. */
export function matchesPath(pattern: readonly string[], path: Path): boolean {
  return (
    pattern.length === path.length &&
    pattern.every((step, index) =>
      step.endsWith('*') ? String(path[index]).startsWith(step.slice(0, -1)) : step === path[index],
    )
  );
}
