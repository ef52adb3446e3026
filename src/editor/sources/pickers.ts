import * as vscode from 'vscode';
import type { SourceRequest } from '../../model/session';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { entryId } from './entry';
import { requireTrust, type SourceList } from './source-list';

interface ContextItem extends vscode.QuickPickItem {
  name: string;
}

/** Absent where `KUBECONFIG` or `~/.kube/config` decides. */
export function kubeconfigSetting(): string | undefined {
  return vscode.workspace.getConfiguration('refloat').get<string>('kubeconfig')?.trim() || undefined;
}

/** What the engine needs to find the kubeconfig. */
export function kubeconfigInput(): { kubeconfig?: string; environment: NodeJS.ProcessEnv } {
  return { kubeconfig: kubeconfigSetting(), environment: { ...process.env } };
}

export function contextRequest(context: string): SourceRequest {
  return { type: 'cluster', kubeconfig: kubeconfigSetting(), context };
}

export function isListed(list: SourceList, context: string): boolean {
  return list.entries.some(({ id }) => id === entryId(contextRequest(context)));
}

async function contextItems(refloat: Refloat, list: SourceList): Promise<ContextItem[]> {
  requireTrust();
  return (await refloat.engine.source.contexts(kubeconfigInput()))
    .toSorted((a, b) => Number(b.current) - Number(a.current))
    .map(({ name, server, current }) => ({
      name,
      label: plainLabel(name),
      description: plainLabel(
        `${server}${current ? ' (current in kubectl)' : ''}${isListed(list, name) ? ' (in the tree)' : ''}`,
      ),
    }));
}

export async function pickContext(refloat: Refloat, list: SourceList): Promise<string | undefined> {
  const options = { title: 'Connect to a Cluster', placeHolder: 'Choose a context', matchOnDescription: true };
  return (await vscode.window.showQuickPick(await contextItems(refloat, list), options))?.name;
}

export async function pickContexts(refloat: Refloat, list: SourceList): Promise<string[]> {
  const picked = await vscode.window.showQuickPick(await contextItems(refloat, list), {
    title: 'Add Contexts',
    placeHolder: 'Tick the contexts to connect to',
    canPickMany: true,
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  return picked?.map(({ name }) => name) ?? [];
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

/** The Explorer passes the clicked file, and then all that are selected. */
export async function dumpRequest(given: unknown[]): Promise<SourceRequest | undefined> {
  const uris = given.flat().filter((value) => value instanceof vscode.Uri);
  const paths = [...new Set((uris.length > 0 ? uris : await pickDump()).map(({ fsPath }) => fsPath))];
  return paths.length > 0 ? { type: 'dump', paths } : undefined;
}
