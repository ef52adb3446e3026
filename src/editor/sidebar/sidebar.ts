import * as vscode from 'vscode';
import type { Row, View } from '../../present/rows/row';
import { openPage } from '../open-page';
import { remedyCommandId } from '../plans/remedy-commands';
import type { Refloat } from '../refloat';
import type { Entry } from '../sources/entry';
import type { SourceList } from '../sources/source-list';
import { registerDecorations } from './decorations';
import { entryRows } from './entry-rows';
import { registerNews } from './news';
import { RowTree } from './row-tree';
import { followSilences } from './silences';
import { counted } from '../../text/plural';

export interface Sidebar {
  trees: Record<View, RowTree>;
  views: Record<View, vscode.TreeView<Row>>;
}

async function activateRow(refloat: Refloat, row: Row): Promise<void> {
  const { action, source, ref, site, field } = row;
  const keepFocus = { preserveFocus: true };
  if (action?.type === 'retry') await vscode.commands.executeCommand('refloat.reloadSource', row);
  else if (action?.type === 'follow-guests') await vscode.commands.executeCommand('refloat.followGuests', row);
  else if (action?.type === 'log' && source) await refloat.openLog({ ...action.place, source }, keepFocus);
  else if (action?.type === 'url') await openPage(action.url);
  else if (action?.type === 'remedy') await vscode.commands.executeCommand(remedyCommandId(action.id), row);
  else if (action?.type === 'copy') {
    await vscode.env.clipboard.writeText(action.text);
    vscode.window.setStatusBarMessage('Copied the command', 3000);
  } else if (ref && source) await refloat.openObject({ source, ref, site, field }, keepFocus);
}

export function registerSidebar(refloat: Refloat, list: SourceList): Sidebar {
  const trees = { clusters: new RowTree(refloat, 'clusters'), findings: new RowTree(refloat, 'findings') };
  const createView = (view: View): vscode.TreeView<Row> =>
    vscode.window.createTreeView(`refloat.${view}`, { treeDataProvider: trees[view], showCollapseAll: true });
  const views = { clusters: createView('clusters'), findings: createView('findings') };
  const both = Object.values(trees);

  function draw(): void {
    const isHeld = (entry: Entry): boolean => list.sourceOf(entry) !== undefined;
    for (const view of ['clusters', 'findings'] as const) trees[view].setOwn(entryRows(list.entries, isHeld, view));
    const { alarms, sources } = refloat;
    const name = list.isFleet ? undefined : sources[0]?.name;
    if (views.clusters.description !== name) views.clusters.description = name;
    if ((views.findings.badge?.value ?? 0) === alarms) return;
    views.findings.badge = { value: alarms, tooltip: counted(alarms, 'finding') };
  }

  draw();
  refloat.command('refloat.activateRow', (row: Row) => activateRow(refloat, row));
  refloat.own(
    ...both,
    registerDecorations(),
    ...Object.values(views),
    refloat.onDidPatchRows((patches) => both.forEach((tree) => tree.apply(patches))),
    refloat.onDidCrash(() => both.forEach((tree) => tree.clear())),
    list.onDidChange(draw),
    refloat.onDidChange(draw),
  );
  registerNews(refloat, views.findings);
  followSilences(refloat);
  return { trees, views };
}
