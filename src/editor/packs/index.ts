import * as vscode from 'vscode';
import type { Refloat } from '../refloat';
import { isPack, registerPackAuthoring } from './authoring';
import { packFolders, warnOfProblems, WORKSPACE_PACKS } from './folders';

/** A save comes as several events, and a checkout as many. */
const PAUSE = 300;

export function registerPacks(refloat: Refloat, reopen: () => Promise<void>): void {
  let timer: NodeJS.Timeout | undefined;

  async function reload(): Promise<void> {
    // An engine reads the packs when it starts.
    if (!refloat.enginePid) return;
    const { hasChanged, problems } = await refloat.engine.packs.reload({ packFolders: packFolders() });
    if (!hasChanged || refloat.sources.length === 0) return;
    if (problems.length > 0) warnOfProblems(problems, 'The findings are still from the packs as they were.');
    else await reopen();
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void reload().catch((error: unknown) => refloat.showError(error)), PAUSE);
  }

  const { workspace } = vscode;
  const watcher = workspace.createFileSystemWatcher(`**/${WORKSPACE_PACKS}/{*,*/pack.yaml}`);
  refloat.own(
    watcher,
    watcher.onDidCreate(schedule),
    watcher.onDidChange(schedule),
    watcher.onDidDelete(schedule),
    workspace.onDidSaveTextDocument((document) => isPack(document) && schedule()),
    workspace.onDidGrantWorkspaceTrust(schedule),
    workspace.onDidChangeWorkspaceFolders(schedule),
    { dispose: () => clearTimeout(timer) },
  );
  registerPackAuthoring(refloat);
}
