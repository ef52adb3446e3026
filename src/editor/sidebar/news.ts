// A look lasts while the Findings view shows in a window that has the focus. What came since the last one is marked.
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { SourceId } from '../../model/source-id';
import type { Row } from '../../present/rows/row';
import type { Refloat } from '../refloat';

const STATE = 'seenFindings';
const MOST_SOURCES = 50;
/** A busy fleet changes many times a second. */
const PAUSE = 500;

/** The latest first. */
type Seen = [source: string, ids: string[]][];

export function registerNews(refloat: Refloat, view: vscode.TreeView<Row>): void {
  const { globalState } = refloat.context;
  const stored = (): Seen => globalState.get<Seen>(STATE, []);
  /** The keys of the sources whose marks the engine has. */
  const marked = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  async function update(source: SourceId): Promise<void> {
    const { key } = source;
    const ids = await refloat.engine.tree.findingIds(source);
    if (!ids) return;
    const seen = stored().find(([other]) => other === key)?.[1];
    const isLooking = view.visible && vscode.window.state.focused;
    // The first time, there is nothing for a finding to be newer than.
    if (!marked.has(key)) await refloat.engine.tree.markNew({ source, seen: seen ?? ids });
    marked.add(key);
    if (seen && (!isLooking || isDeepStrictEqual(seen, ids))) return;
    const others = stored().filter(([other]) => other !== key);
    await globalState.update(STATE, [[key, ids], ...others].slice(0, Math.max(MOST_SOURCES, refloat.sources.length)));
  }

  async function updateAll(): Promise<void> {
    timer = undefined;
    for (const source of refloat.sources) await update(source);
  }

  function schedule(): void {
    for (const key of marked) if (refloat.sources.every((source) => source.key !== key)) marked.delete(key);
    if (refloat.sources.length > 0)
      timer ??= setTimeout(() => void updateAll().catch((error: unknown) => refloat.log(String(error))), PAUSE);
  }

  function onLook(isLooking: boolean): void {
    if (!isLooking) marked.clear();
    schedule();
  }

  refloat.own(
    refloat.onDidChange(schedule),
    view.onDidChangeVisibility(({ visible }) => onLook(visible)),
    vscode.window.onDidChangeWindowState(({ focused }) => onLook(focused)),
    { dispose: () => clearTimeout(timer) },
  );
}
