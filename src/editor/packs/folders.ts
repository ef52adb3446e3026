import * as vscode from 'vscode';
import type { PackProblem } from '../../rules/load/read-pack';
import { plainNotice } from '../plain-text';

export const WORKSPACE_PACKS = '.refloat/packs';

/** A pack's advice and links read as Refloat's own, so a stranger's folder gives none. */
export function packFolders(): string[] {
  const { isTrusted, workspaceFolders = [] } = vscode.workspace;
  const onDisk = workspaceFolders.filter(({ uri }) => isTrusted && uri.scheme === 'file');
  return onDisk.map(({ uri }) => vscode.Uri.joinPath(uri, WORKSPACE_PACKS).fsPath);
}

export function warnOfProblems([first]: readonly PackProblem[], outcome: string): void {
  if (!first) return;
  const { path, line, column, message } = first;
  const text = `${outcome} ${vscode.workspace.asRelativePath(path)}:${line}:${column}: ${message}`;
  const selection = new vscode.Range(line - 1, column - 1, line - 1, column - 1);
  void vscode.window
    .showWarningMessage(plainNotice(text), 'Open Pack')
    .then((choice) => choice && vscode.window.showTextDocument(vscode.Uri.file(path), { selection }));
}
