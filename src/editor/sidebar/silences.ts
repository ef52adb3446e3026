import * as vscode from 'vscode';
import { messageOf } from '../../model/error';
import type { Refloat } from '../refloat';

/** The files may lie anywhere, so they are read again whenever the user may have changed one. */
export function followSilences(refloat: Refloat): void {
  let lastProblem: string | undefined;

  async function reload(): Promise<void> {
    if (refloat.sources.length === 0) return;
    try {
      await refloat.engine.config.reloadSilences();
      lastProblem = undefined;
    } catch (error) {
      if (messageOf(error) !== lastProblem) refloat.showError(error);
      lastProblem = messageOf(error);
    }
  }

  refloat.own(
    vscode.workspace.onDidSaveTextDocument(reload),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && reload()),
  );
}
