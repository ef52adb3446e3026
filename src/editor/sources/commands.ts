import { basename } from 'node:path';
import * as vscode from 'vscode';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { registerPastedText } from './pasted-text';
import { openBeforeReload, rememberForReload } from './reload';
import { requireTrust, SourceSwitch } from './source-switch';

/** Absent where `KUBECONFIG` or `~/.kube/config` decides. */
export function kubeconfigSetting(): string | undefined {
  return vscode.workspace.getConfiguration('refloat').get<string>('kubeconfig')?.trim() || undefined;
}

async function pickContext(refloat: Refloat): Promise<string | undefined> {
  requireTrust();
  const contexts = await refloat.engine.source.contexts({
    kubeconfig: kubeconfigSetting(),
    environment: { ...process.env },
  });
  const items = contexts
    .toSorted((a, b) => Number(b.current) - Number(a.current))
    .map(({ name, server, current }) => ({
      name,
      label: plainLabel(name),
      description: plainLabel(`${server}${current ? ' (current in kubectl)' : ''}`),
    }));
  const options = { title: 'Connect to a Cluster', placeHolder: 'Choose a context', matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.name;
}

async function pickDump(): Promise<readonly vscode.Uri[]> {
  // Only macOS has a dialog that takes both files and folders.
  const choices = [
    { label: '$(folder) Folder', description: 'must-gather, oc adm inspect, hypershift dump', folders: true },
    { label: '$(file-zip) Files', description: 'tar, tar.gz, zip, YAML, JSON, logs', folders: false },
  ];
  const choice = await vscode.window.showQuickPick(choices, { title: 'Open Dump' });
  if (!choice) return [];
  const { folders } = choice;
  const dialog = { canSelectFolders: folders, canSelectFiles: !folders, canSelectMany: true };
  return (await vscode.window.showOpenDialog({ ...dialog, title: 'Open Dump', openLabel: 'Diagnose' })) ?? [];
}

function showView(view: 'clusters' | 'findings'): void {
  void vscode.commands.executeCommand(`refloat.${view}.focus`, { preserveFocus: true });
}

/** `npm start` opens a folder with this file in it. */
async function isDemoFolder(): Promise<boolean> {
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  const marker = folder && vscode.workspace.fs.stat(vscode.Uri.joinPath(folder.uri, '.refloat-demo'));
  return marker?.then(Boolean, () => false) ?? false;
}

async function greetInDemoFolder(refloat: Refloat): Promise<void> {
  if (!(await isDemoFolder())) return;
  await vscode.commands.executeCommand('refloat.openDemo');
  const [first] = refloat.source ? await refloat.engine.why.findings(undefined) : [];
  if (first) await vscode.commands.executeCommand('refloat.why', first.subject);
}

async function start(refloat: Refloat, sources: SourceSwitch): Promise<void> {
  const before = openBeforeReload(refloat);
  rememberForReload(refloat, sources);
  if (!before?.length) return greetInDemoFolder(refloat);
  for (const { name, request } of before) await sources.open(name, request);
}

export function registerSources(refloat: Refloat): SourceSwitch {
  const sources = new SourceSwitch(refloat);

  async function selectContext(given?: unknown): Promise<void> {
    const context = typeof given === 'string' ? given : await pickContext(refloat);
    if (context === undefined) return;
    showView('clusters');
    await sources.open(context, { type: 'cluster', kubeconfig: kubeconfigSetting(), context });
  }

  /** The Explorer passes the clicked file, and then all that are selected. */
  async function openDump(...given: unknown[]): Promise<void> {
    const uris = given.flat().filter((value) => value instanceof vscode.Uri);
    const paths = [...new Set((uris.length > 0 ? uris : await pickDump()).map(({ fsPath }) => fsPath))];
    if (paths[0] === undefined) return;
    showView('clusters');
    await sources.open(basename(paths[0]), { type: 'dump', paths });
  }

  refloat.command('refloat.selectContext', selectContext);
  refloat.command('refloat.openDump', openDump);
  refloat.command('refloat.openDemo', () => {
    showView('clusters');
    return sources.open('demo', { type: 'demo' });
  });
  refloat.command('refloat.close', () => sources.close());
  refloat.command('refloat.diagnose', async () => {
    const { source } = refloat;
    // A watched cluster is diagnosed after every change. Files may have changed unseen.
    const isCurrent = source?.origin.type === 'cluster' && source.link.state !== 'stale';
    if (!sources.hasSource) await selectContext();
    else if (!isCurrent) await sources.reopen();
    if (refloat.source) showView('findings');
  });
  registerPastedText(refloat, sources);
  start(refloat, sources).catch((error: unknown) => refloat.showError(error));
  return sources;
}
