import * as vscode from 'vscode';
import type { Row, View } from '../../present/rows/row';
import { openPage } from '../open-page';
import { remedyCommandId } from '../plans/remedy-commands';
import type { Refloat } from '../refloat';
import type { Attempt, SourceSwitch } from '../sources/source-switch';
import { registerDecorations } from './decorations';
import { registerNews } from './news';
import { RowTree } from './row-tree';
import { followSilences } from './silences';
import { counted } from '../../text/plural';

export interface Sidebar {
  trees: Record<View, RowTree>;
  views: Record<View, vscode.TreeView<Row>>;
}

function noticesOf(attempt: Attempt | undefined): Row[] {
  if (!attempt) return [];
  if (attempt.error === undefined) return [{ id: 'opening', label: `Reading ${attempt.name}…`, icon: 'loading' }];
  const retry = { type: 'retry' } as const;
  // A side bar is narrow, so the cause and the advice get a row for each sentence.
  const sentences = attempt.error.split(/(?<=\.)\s+(?=[A-Z])|\n+/).slice(0, 4);
  return [
    ...sentences.map((label, index): Row => {
      return { id: `failed ${index}`, label, tooltip: attempt.error, icon: index === 0 ? 'error' : 'advice' };
    }),
    { id: 'retry', label: 'Try again', description: attempt.name, icon: 'progressing', action: retry },
  ];
}

async function activateRow(refloat: Refloat, sources: SourceSwitch, row: Row): Promise<void> {
  const { action, ref, site, field } = row;
  const keepFocus = { preserveFocus: true };
  if (action?.type === 'retry') await sources.reopen();
  else if (action?.type === 'log') await refloat.openLog(action.place, keepFocus);
  else if (action?.type === 'url') await openPage(action.url);
  else if (action?.type === 'remedy') await vscode.commands.executeCommand(remedyCommandId(action.id), row);
  else if (action?.type === 'copy') {
    await vscode.env.clipboard.writeText(action.text);
    vscode.window.setStatusBarMessage('Copied the command', 3000);
  } else if (ref) await refloat.openObject({ ref, site, field }, keepFocus);
}

export function registerSidebar(refloat: Refloat, sources: SourceSwitch): Sidebar {
  const trees = { clusters: new RowTree(refloat, 'clusters'), findings: new RowTree(refloat, 'findings') };
  const createView = (view: View): vscode.TreeView<Row> =>
    vscode.window.createTreeView(`refloat.${view}`, { treeDataProvider: trees[view], showCollapseAll: true });
  const views = { clusters: createView('clusters'), findings: createView('findings') };
  const both = Object.values(trees);

  // After a reload, a source is being opened already.
  trees.clusters.setNotices(noticesOf(sources.attempt));
  refloat.command('refloat.activateRow', (row: Row) => activateRow(refloat, sources, row));
  refloat.own(
    ...both,
    registerDecorations(),
    ...Object.values(views),
    refloat.onDidPatchRows((patches) => both.forEach((tree) => tree.apply(patches))),
    refloat.onDidCrash(() => both.forEach((tree) => tree.clear())),
    sources.onDidChange(() => trees.clusters.setNotices(noticesOf(sources.attempt))),
    refloat.onDidChange(() => {
      const { alarms, source } = refloat;
      if (views.clusters.description !== source?.name) views.clusters.description = source?.name;
      if ((views.findings.badge?.value ?? 0) === alarms) return;
      views.findings.badge = { value: alarms, tooltip: counted(alarms, 'finding') };
    }),
  );
  registerNews(refloat, views.findings);
  followSilences(refloat);
  return { trees, views };
}
