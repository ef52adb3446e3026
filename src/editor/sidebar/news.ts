// A look lasts while the Findings view shows in a window that has the focus. What came since the last one is marked.
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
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
  /** The source whose marks the engine has. */
  let marked: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function update(): Promise<void> {
    timer = undefined;
    const source = refloat.source?.key;
    const ids = source && (await refloat.engine.tree.findingIds(source));
    if (!source || !ids) return;
    const seen = stored().find(([key]) => key === source)?.[1];
    const isLooking = view.visible && vscode.window.state.focused;
    // The first time, there is nothing for a finding to be newer than.
    if (marked !== source) await refloat.engine.tree.markNew({ source, seen: seen ?? ids });
    marked = source;
    if (seen && (!isLooking || isDeepStrictEqual(seen, ids))) return;
    const others = stored().filter(([key]) => key !== source);
    await globalState.update(STATE, [[source, ids], ...others].slice(0, MOST_SOURCES));
  }

  function schedule(): void {
    if (refloat.source?.key !== marked) marked = undefined;
    if (refloat.source)
      timer ??= setTimeout(() => void update().catch((error: unknown) => refloat.log(String(error))), PAUSE);
  }

  function onLook(isLooking: boolean): void {
    if (!isLooking) marked = undefined;
    schedule();
  }

  refloat.own(
    refloat.onDidChange(schedule),
    view.onDidChangeVisibility(({ visible }) => onLook(visible)),
    vscode.window.onDidChangeWindowState(({ focused }) => onLook(focused)),
    { dispose: () => clearTimeout(timer) },
  );
}
