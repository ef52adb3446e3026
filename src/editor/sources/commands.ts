import * as vscode from 'vscode';
import type { SourceRequest } from '../../model/session';
import type { Refloat } from '../refloat';
import type { Entry } from './entry';
import { registerEntryCommands } from './entry-commands';
import { registerGuests } from './guests';
import { keepRemembering, recall } from './memory';
import { registerPastedText } from './pasted-text';
import { contextRequest, dumpRequest, kubeconfigInput, pickContext, pickContexts } from './pickers';
import { requireTrust, SourceList } from './source-list';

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
  const [first] = refloat.sources.length > 0 ? await refloat.engine.why.findings(undefined) : [];
  if (first) await vscode.commands.executeCommand('refloat.why', first.subject);
}

async function start(refloat: Refloat, list: SourceList): Promise<void> {
  const reopened = recall(refloat, list).filter(
    ({ request }) => vscode.workspace.isTrusted || request.type !== 'cluster',
  );
  keepRemembering(refloat, list);
  await (reopened.length > 0 ? list.connect(reopened) : greetInDemoFolder(refloat));
}

export function registerSources(refloat: Refloat): SourceList {
  const list = new SourceList(refloat);

  /** A watched cluster is diagnosed after every change. Files may have changed unseen. */
  function isWatched(entry: Entry): boolean {
    const source = list.sourceOf(entry);
    return source?.origin.type === 'cluster' && source.link.state !== 'stale';
  }

  async function show(request: SourceRequest | undefined): Promise<void> {
    if (!request) return;
    showView('clusters');
    await list.show(request);
  }

  async function add(requests: SourceRequest[]): Promise<void> {
    if (requests.length > 0) showView('clusters');
    await list.connect(requests.map((request) => list.add(request)).filter((entry) => !isWatched(entry)));
  }

  async function selectContext(given?: unknown): Promise<void> {
    const context = typeof given === 'string' ? given : await pickContext(refloat, list);
    if (context !== undefined) await show(contextRequest(context));
  }

  refloat.command('refloat.selectContext', selectContext);
  refloat.command('refloat.openDump', async (...given: unknown[]) => show(await dumpRequest(given)));
  refloat.command('refloat.openDemo', () => show({ type: 'demo' }));
  refloat.command('refloat.addContexts', async (...given: unknown[]) => {
    requireTrust();
    const patterns = given.flat().filter((value) => typeof value === 'string');
    const contexts = await (patterns.length > 0
      ? refloat.engine.source.contextsNamed({ ...kubeconfigInput(), patterns })
      : pickContexts(refloat, list));
    await add(contexts.map(contextRequest));
  });
  refloat.command('refloat.addDump', async (...given: unknown[]) => {
    const request = await dumpRequest(given);
    if (request) await add([request]);
  });
  refloat.command('refloat.close', () => list.remove(list.entries));
  refloat.command('refloat.diagnose', async () => {
    // Those that are read do not wait for one that is down or logging in.
    if (list.isFleet && refloat.sources.length > 0) showView('findings');
    if (list.entries.length === 0) await selectContext();
    else if (list.wanted.length === 0) await vscode.commands.executeCommand('refloat.connectSource');
    else await list.connect(list.wanted.filter((entry) => !isWatched(entry)));
    if (refloat.sources.length > 0) showView('findings');
  });
  registerEntryCommands(refloat, list);
  registerGuests(refloat, list);
  registerPastedText(refloat, list);
  start(refloat, list).catch((error: unknown) => refloat.showError(error));
  return list;
}
