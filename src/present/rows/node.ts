import type { Subject } from '../subject';
import type { Row } from './row';

/** A row before it has a place in a tree. Its children are worked out only while it is expanded. */
export interface RowNode extends Omit<Row, 'id' | 'fold'> {
  /** Tells it from its siblings. */
  key: string;
  children?: () => RowNode[];
  open?: boolean;
}

// VS Code rebuilds a whole level when one row moves, so a level's length bounds the extension host's stalls.
const PAGE = 100;

/** Makes the first page of rows, and one row that holds the rest. */
export function paged<Item>(items: readonly Item[], toNode: (item: Item) => RowNode): RowNode[] {
  const nodes = items.slice(0, PAGE).map((item) => toNode(item));
  if (items.length <= PAGE) return nodes;
  const children = (): RowNode[] => paged(items.slice(PAGE), toNode);
  return [...nodes, { key: 'more', label: `${items.length - PAGE} more`, icon: 'group', children }];
}

export function group(key: string, label: string, children: RowNode[], rest: Partial<RowNode> = {}): RowNode[] {
  return children.length > 0 ? [{ key, label, icon: 'group', children: () => children, ...rest }] : [];
}

/** What makes a row open its object on a click, and offer the menus that suit it. */
export function about(subject: Subject, ...tags: (string | false)[]): Pick<RowNode, keyof Subject | 'tags' | 'action'> {
  const remedies = new Set(subject.remedies?.map(({ id }) => `remedy:${id}`));
  return {
    ...subject,
    tags: ['object', `kind:${subject.ref.kind}`, ...tags.filter((tag) => tag !== false), ...remedies],
    action: { type: 'object' },
  };
}

export function joined(separator: string, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
