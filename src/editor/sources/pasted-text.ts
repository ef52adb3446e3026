// Diagnoses text that is in no file. It goes to the engine in memory, since it may hold secrets.
import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import type { Refloat } from '../refloat';
import type { SourceList } from './source-list';

/** Each starts on its own line of the document, so that evidence points at the right one. */
function editorSelection(): string {
  const { document, selections = [] } = vscode.window.activeTextEditor ?? {};
  let [text, line] = ['', 0];
  for (const selection of selections.toSorted((a, b) => a.start.compareTo(b.start))) {
    if (!document || selection.isEmpty) continue;
    const { start, end } = selection;
    // A drag that begins at the first word leaves out the indentation that the other lines have.
    const isInMargin = start.character <= document.lineAt(start).firstNonWhitespaceCharacterIndex;
    text +=
      '\n'.repeat(start.line - line) +
      document.getText(selection.with(isInMargin ? start.with({ character: 0 }) : start));
    line = end.line;
  }
  return `${text}\n`;
}

/** VS Code gives extensions a terminal's selection only through the clipboard. */
async function terminalSelection(): Promise<string> {
  const { clipboard } = vscode.env;
  if (!vscode.window.activeTerminal) return '';
  const before = await clipboard.readText();
  try {
    await clipboard.writeText('');
    await vscode.commands.executeCommand('workbench.action.terminal.copySelection');
    return await clipboard.readText();
  } finally {
    await clipboard.writeText(before);
  }
}

export function registerPastedText(refloat: Refloat, list: SourceList): void {
  async function diagnose(name: string, text: string, whenEmpty: string): Promise<void> {
    if (text.trim() === '') throw new UserError(`${whenEmpty} the output of kubectl get, describe or logs first.`);
    await list.show({ type: 'dump', paths: [name], text });
    if (refloat.sources.length > 0)
      await vscode.commands.executeCommand('refloat.findings.focus', { preserveFocus: true });
  }

  refloat.command('refloat.diagnoseClipboard', async () =>
    diagnose('clipboard', await vscode.env.clipboard.readText(), 'The clipboard holds no text. Copy'),
  );
  refloat.command('refloat.diagnoseSelection', () =>
    diagnose('selection', editorSelection(), 'Nothing is selected. Select'),
  );
  refloat.command('refloat.diagnoseTerminalSelection', async () =>
    diagnose('terminal selection', await terminalSelection(), 'Nothing is selected in the terminal. Select'),
  );
}
