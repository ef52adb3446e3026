import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import type { SourceId } from '../../model/source-id';
import { plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import { entryMeant } from './entry-commands';
import type { SourceList } from './source-list';

function askForFolder({ name }: SourceId): Thenable<vscode.Uri | undefined> {
  const parent = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  return vscode.window.showSaveDialog({
    title: `Save a Dump of ${name} in a New Folder`,
    defaultUri: vscode.Uri.joinPath(parent, `refloat-dump-${name.replace(/[^\w.-]+/g, '-').slice(0, 60)}-${time}`),
  });
}

export function registerSaveDump(refloat: Refloat, list: SourceList): void {
  async function save(which: unknown, given: unknown): Promise<void> {
    const entry = entryMeant(list, which);
    const own = entry && list.sourceOf(entry);
    if (entry ? !own : refloat.sources.length === 0)
      throw new UserError('There is nothing to save. Connect to a cluster, or open a dump.');
    const source = own ?? (await refloat.chooseSource('Save a dump of which?'));
    const folder = given instanceof vscode.Uri ? given : await askForFolder(source);
    if (!folder) return;
    const { path } = await refloat.withProgress(`Saving a dump of ${source.name}`, (options) =>
      refloat.engine.capture.save({ source, folder: folder.fsPath }, options),
    );
    const message = `Saved ${source.name} in ${path}, redacted. Open Dump reads it back.`;
    void vscode.window.showInformationMessage(plainNotice(message));
  }

  // A view's title menu passes whichever row was clicked last, which says nothing of what is meant.
  refloat.command('refloat.saveDump', (folder?: unknown) => save(undefined, folder));
  refloat.command('refloat.saveSource', save);
}
