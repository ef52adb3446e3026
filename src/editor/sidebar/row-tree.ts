import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { ROOT, type Row, type RowPatch, type View } from '../../present/rows/row';
import type { Refloat } from '../refloat';
import { throttle } from '../throttle';
import type { EntryRow } from './entry-rows';
import { treeItem } from './tree-item';

// VS Code passes a change on at once only after 200 ms without one, and passes on none while they keep coming faster.
const REFRESH_SPACING = 202;

/** One view's rows, as far as they were expanded. The engine works them out, and sends what changes. */
export class RowTree implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<Row[] | undefined>();
  readonly onDidChangeTreeData = this.changes.event;

  private readonly levels = new Map<string, Row[]>();
  private readonly rows = new Map<string, Row>();
  private readonly dirty = new Set<string>();
  private readonly refresh = throttle(() => this.flush(), REFRESH_SPACING);
  private own: EntryRow[] = [];

  constructor(
    private readonly refloat: Refloat,
    private readonly view: View,
  ) {}

  getTreeItem(row: Row): vscode.TreeItem {
    return treeItem(row);
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (!row) {
      const top = [...this.own.map((one) => one.row), ...(this.levels.get(ROOT) ?? [])];
      return top.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    }
    const { id } = row;
    const children = this.own.find((one) => one.row.id === id)?.children;
    if (children) return children;
    if (this.rows.has(id) && !this.levels.has(id)) {
      // If the engine has stopped, a row at the top says so.
      await this.refloat.engine.tree.expand({ view: this.view, id }).catch(() => undefined);
    }
    return this.levels.get(id) ?? [];
  }

  /** Rows of the editor's own, which stand among the engine's by their rank. */
  setOwn(rows: EntryRow[]): void {
    if (isDeepStrictEqual(this.own, rows)) return;
    this.own = rows;
    this.markDirty([ROOT]);
  }

  apply(patches: readonly RowPatch[]): void {
    this.markDirty(patches.flatMap((patch) => (patch.view === this.view ? this.patch(patch) : [])));
  }

  clear(): void {
    this.levels.clear();
    this.rows.clear();
    this.markDirty([ROOT]);
  }

  dispose(): void {
    this.refresh.dispose();
    this.changes.dispose();
  }

  /** Returns the ids of the rows to draw again. */
  private patch({ parent, order, changed }: RowPatch): string[] {
    const hasNewRank = changed.some(({ id, rank }) => rank !== this.rows.get(id)?.rank);
    for (const row of changed) this.put(row);
    if (!order) return hasNewRank ? [ROOT] : changed.map(({ id }) => id);

    const before = this.levels.get(parent);
    const staying = new Set(order);
    for (const { id } of before ?? []) if (!staying.has(id)) this.forget(id);
    this.levels.set(
      parent,
      order.flatMap((id) => this.rows.get(id) ?? []),
    );
    // A level that is new was asked for by VS Code, which is waiting for it.
    return before || parent === ROOT ? [parent] : [];
  }

  /** VS Code knows a row by its identity, so a changed row stays the same object. */
  private put(row: Row): void {
    const known = this.rows.get(row.id);
    if (!known) return void this.rows.set(row.id, row);
    for (const key of Object.keys(known)) Reflect.deleteProperty(known, key);
    Object.assign(known, row);
  }

  private forget(id: string): void {
    for (const child of this.levels.get(id) ?? []) this.forget(child.id);
    this.levels.delete(id);
    this.rows.delete(id);
  }

  private markDirty(ids: readonly string[]): void {
    for (const id of ids) this.dirty.add(id);
    if (ids.length > 0) this.refresh.request();
  }

  private flush(): void {
    const rows = this.dirty.has(ROOT) ? undefined : [...this.dirty].flatMap((id) => this.rows.get(id) ?? []);
    this.dirty.clear();
    this.changes.fire(rows);
  }
}
