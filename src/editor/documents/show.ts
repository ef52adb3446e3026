import * as vscode from 'vscode';

export async function showAtLine(
  uri: vscode.Uri,
  line?: number,
  options?: vscode.TextDocumentShowOptions,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const selection = line === undefined ? undefined : new vscode.Range(line, 0, line, 0);
  const editor = await vscode.window.showTextDocument(document, { preview: true, selection, ...options });
  if (line === undefined || line >= document.lineCount) return;
  const { range } = document.lineAt(line);
  // Selected backwards, so that the start of a long line stays in view.
  editor.selection = new vscode.Selection(range.end, range.start);
}
