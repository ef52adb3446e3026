import { isDeepStrictEqual } from 'node:util';
import { plainLine, plainText } from '../../text/plain-text';
import type { RowNode } from './node';
import { ROOT, type Row, type RowPatch, type View } from './row';

const LONGEST_LINE = 300;
const LONGEST_TOOLTIP = 2000;

function rowOf(id: string, { key: _key, children, open, label, description, tooltip, ...rest }: RowNode): Row {
  return {
    ...rest,
    id,
    label: plainLine(label, LONGEST_LINE),
    description: description && plainLine(description, LONGEST_LINE),
    tooltip: plainText((tooltip ?? label).slice(0, LONGEST_TOOLTIP)),
    fold: children && (open ? 'open' : 'closed'),
  };
}

/** Remembers the rows that the editor holds of one view, so that it is sent only what changed. */
export class ShownRows {
  private levels = new Map<string, Map<string, Row>>();

  constructor(
    private readonly view: View,
    private readonly topLevel: () => RowNode[],
  ) {}

  /** With `expanded`, that row's children are shown from now on. */
  update(expanded?: string): RowPatch[] {
    const patches: RowPatch[] = [];
    const levels = new Map<string, Map<string, Row>>();

    const visit = (parent: string, nodes: RowNode[]): void => {
      const placed = new Map<string, RowNode>();
      for (const node of nodes) {
        const id = `${parent}\n${node.key}`;
        placed.set(placed.has(id) ? `${id}#${placed.size}` : id, node);
      }
      const rows = new Map([...placed].map(([id, node]) => [id, rowOf(id, node)]));
      levels.set(parent, rows);

      const before = this.levels.get(parent);
      const order = [...rows.keys()];
      const hasMoved = !before || !isDeepStrictEqual([...before.keys()], order);
      const changed = [...rows.values()].filter((row) => !isDeepStrictEqual(row, before?.get(row.id)));
      if (hasMoved || changed.length > 0)
        patches.push({ view: this.view, parent, changed, ...(hasMoved && { order }) });

      for (const [id, node] of placed) {
        if (this.levels.has(id) || id === expanded) visit(id, node.children?.() ?? []);
      }
    };

    visit(ROOT, this.topLevel());
    this.levels = levels;
    return patches;
  }
}
