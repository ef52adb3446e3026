import * as vscode from 'vscode';
import type { Refloat } from '../refloat';

const FIGURE_SPACE = '\u2007';

/**
 * Evidence cites a line of the whole log, and a tab shows a part of it. So the margin has the log's own numbers in
 * place of the editor's. Returns the way to draw them again.
 */
export function showSourceLines(refloat: Refloat, linesOf: (uri: vscode.Uri) => number[] | undefined): () => void {
  let margin: vscode.TextEditorDecorationType | undefined;

  function draw(editor: vscode.TextEditor): void {
    const numbers = linesOf(editor.document.uri);
    if (!numbers) return;
    margin ??= vscode.window.createTextEditorDecorationType({
      before: { color: new vscode.ThemeColor('editorLineNumber.foreground'), margin: '0 2ch 0 0' },
    });
    const lineNumbers = vscode.TextEditorLineNumbersStyle.Off;
    if (editor.options.lineNumbers !== lineNumbers) editor.options = { lineNumbers };
    const width = String(numbers.at(-1)).length;
    // Each number costs the window a style rule, so only those in sight are drawn.
    const inSight = editor.visibleRanges.flatMap(({ start, end }) =>
      numbers.slice(start.line, end.line + 2).map((number, index) => ({
        range: new vscode.Range(start.line + index, 0, start.line + index, 0),
        renderOptions: { before: { contentText: String(number || '').padStart(width, FIGURE_SPACE) } },
      })),
    );
    editor.setDecorations(margin, inSight);
  }

  const drawAll = (): void => vscode.window.visibleTextEditors.forEach(draw);
  refloat.own(
    vscode.window.onDidChangeVisibleTextEditors(drawAll),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => draw(textEditor)),
    { dispose: () => margin?.dispose() },
  );
  return drawAll;
}
