// For tests that run inside the extension host.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Row } from '../../../src/present/rows/row';
import type { ExtensionApi } from '../../../src/extension';
import { eventually } from '../../lab/eventually';
import { snapshotFolder } from '../../lab/case-files';
import { Workbench } from './workbench';

export const run = vscode.commands.executeCommand;

/** `console.log` goes to VS Code's own log. This goes to the terminal. */
export function print(...values: unknown[]) {
  Reflect.get(globalThis, 'printFromEditor')(...values);
}

export async function extension() {
  return vscode.extensions.getExtension<ExtensionApi>('refloat.refloat')!.activate();
}

/** VS Code refuses a write while it is reading the settings file again, and tells the extension host in its own time. */
export async function setSetting(name: string, value: unknown) {
  const isSet = () => isDeepStrictEqual(vscode.workspace.getConfiguration().inspect(name)?.globalValue, value);
  await eventually(async () => {
    if (!isSet()) await vscode.workspace.getConfiguration().update(name, value, vscode.ConfigurationTarget.Global);
    assert.ok(isSet(), `${name} is not set`);
  });
}

/** Resolves once the cluster is loaded. */
export async function connectTo(kubeconfig: string, context: string) {
  await setSetting('refloat.kubeconfig', kubeconfig);
  await run('refloat.selectContext', context);
}

export async function openCase(name: string) {
  await run('refloat.openDump', vscode.Uri.file(snapshotFolder(name)));
}

export const activeText = () => vscode.window.activeTextEditor!.document.getText();

/** The lenses of the document that is showing. */
export async function activeLenses() {
  const { uri } = vscode.window.activeTextEditor!.document;
  return (await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri)).map(({ command }) => command!);
}

/** Writes a file into the workspace, and shows it. */
export async function openFile(name: string, text: string) {
  const path = join(vscode.workspace.workspaceFolders![0]!.uri.fsPath, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return vscode.window.showTextDocument(vscode.Uri.file(path));
}

let attached: Promise<Workbench> | undefined;

/** Drives the window that these tests run in, as a user would. */
export function workbench() {
  const { profile } = JSON.parse(process.env.REFLOAT_EDITOR_RUN!);
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return (attached ??= Workbench.attach(Number(port)));
}

/** Runs before each top-level `describe`: no source, editor, prompt or notification is left. */
export async function resetEditor() {
  await extension();
  await workbench();
  await run('workbench.action.closeQuickOpen');
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await run('workbench.action.closeAllEditors');
  await run('refloat.close');
  await run('notifications.clearAll');
  await run('notifications.hideList');
}

/** The rows of a view: at its top, or under the rows whose labels match `path` in turn. Throws if one is missing. */
export async function rows(view: 'clusters' | 'findings', ...path: (string | RegExp)[]) {
  const tree = (await extension()).sidebar.trees[view];
  let level = await tree.getChildren();
  for (const label of path) level = await tree.getChildren(rowIn(level, label));
  return level;
}

/** Waits for the row at the end of `path`. */
export function rowAt(view: 'clusters' | 'findings', ...path: (string | RegExp)[]) {
  return eventually(async () => rowIn(await rows(view, ...path.slice(0, -1)), path.at(-1)!));
}

/** Ends the engine's process as a crash would, and waits until the extension has noticed. */
export async function killEngine() {
  const { refloat } = await extension();
  const pid = refloat.enginePid!;
  process.kill(pid, 'SIGKILL');
  await eventually(() => assert.notEqual(refloat.enginePid, pid));
}

export function rowIn(level: Row[], label: string | RegExp) {
  const row = level.find((each) => (typeof label === 'string' ? each.label === label : label.test(each.label)));
  assert.ok(row, `No row ${String(label)} among: ${level.map((each) => each.label).join(' | ')}`);
  return row;
}
