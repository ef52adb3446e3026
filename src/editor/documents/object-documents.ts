import * as vscode from 'vscode';
import { located, type Subject } from '../../present/subject';
import type { Refloat } from '../refloat';
import { throttle } from '../throttle';
import { addressOf, OBJECT_SCHEME, objectUri } from './address';
import { showAtLine } from './show';

const REFRESH_SPACING = 250;

/** Any object as read-only YAML that stays current. */
export function registerObjectDocuments(refloat: Refloat): void {
  const changes = new vscode.EventEmitter<vscode.Uri>();
  /** What each open document last showed. An object that is gone is still worth reading. */
  const shown = new Map<string, { uri: vscode.Uri; header: string; yaml: string }>();

  /** Resolves to whether the text has changed. */
  async function read(uri: vscode.Uri, isOpening = false): Promise<boolean> {
    const { source, ref, site } = addressOf<Subject>(uri);
    const closed = { header: `# CLOSED: ${source.name} is no longer open, so this does not change.`, yaml: undefined };
    const current = refloat.isOpen(source)
      ? await refloat.engine.documents.object({ ref, site, source }).catch(() => closed)
      : closed;
    const before = shown.get(uri.toString());
    const { header, yaml = before?.yaml ?? '' } = current;
    // It may have been closed while it was read.
    if (before || isOpening) shown.set(uri.toString(), { uri, header, yaml });
    return header !== before?.header || yaml !== before.yaml;
  }

  async function provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    if (!shown.has(uri.toString())) await read(uri, true);
    const { header = '', yaml = '' } = shown.get(uri.toString()) ?? {};
    return `${header}\n${yaml}`;
  }

  const refresh = throttle(() => {
    for (const { uri } of shown.values()) void read(uri).then((hasChanged) => hasChanged && changes.fire(uri));
  }, REFRESH_SPACING);

  refloat.command('refloat.openObject', async (subject: Subject, options?: vscode.TextDocumentShowOptions) => {
    const { source, ref, site, field } = located(await refloat.sourced(subject));
    const uri = objectUri({ source, ref, site });
    const line = field && (await refloat.engine.documents.object({ source, ref, site, field })).line;
    // A menu passes the selected rows as the second argument.
    await showAtLine(uri, line, Array.isArray(options) ? undefined : options);
  });

  refloat.own(
    changes,
    refresh,
    vscode.workspace.registerTextDocumentContentProvider(OBJECT_SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent,
    }),
    refloat.onDidChange(() => shown.size > 0 && refresh.request()),
    vscode.workspace.onDidOpenTextDocument(({ uri }) => {
      if (!shown.has(uri.toString())) return;
      // VS Code ignores a change to a document that it is still opening.
      changes.fire(uri);
      refresh.request();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
      // A change of language is a close too, of a document that stays open.
      if (!isClosed || !shown.delete(uri.toString())) return;
      const { source, ref, site } = addressOf<Subject>(uri);
      if (refloat.isOpen(source)) refloat.engine.documents.release({ source, ref, site }).catch(() => undefined);
    }),
  );
}
