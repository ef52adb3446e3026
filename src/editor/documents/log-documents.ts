import * as vscode from 'vscode';
import type { LogDocument } from '../../present/documents/log-document';
import { located, type LogPlace, type Subject } from '../../present/subject';
import { UserError } from '../../model/error';
import { refLabel } from '../../model/ref';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { addressOf, LOG_SCHEME, logUri } from './address';
import { showSourceLines } from './source-lines';
import { showAtLine } from './show';

/** A controller's log, filtered to one object, at the telling line. */
export function registerLogDocuments(refloat: Refloat): void {
  const logs = new Map<string, LogDocument>();
  const redrawLines = showSourceLines(refloat, (uri) => logs.get(uri.toString())?.sourceLines);
  let reads = 0;

  async function openLog(given: LogPlace, options?: vscode.TextDocumentShowOptions): Promise<void> {
    const place = await refloat.sourced(given);
    const address = logUri(place);
    const log = await refloat.engine.documents.log(place);
    // A live log moves on. Another text is another document, so that the line is right for the text that shows.
    const isNew = (logs.get(address.toString())?.text ?? log.text) !== log.text;
    const uri = isNew ? address.with({ fragment: String(++reads) }) : address;
    logs.set(uri.toString(), log);
    await showAtLine(uri, log.line, options);
    redrawLines();
  }

  async function openControllerLog(given: Subject): Promise<void> {
    const { source, ref, site } = located(await refloat.sourced(given));
    const title = `Looking for logs about ${refLabel(ref)} in ${source.name}`;
    const places = await refloat.withProgress(title, () => refloat.engine.documents.logsAbout({ source, ref, site }));
    if (places.length === 0) throw new UserError(`No log that Refloat can read names ${refLabel(ref)}.`);
    const items = places.map((place) => ({ place, label: plainLabel(place.label) }));
    const choice = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title: 'Open Log' });
    if (choice) await openLog({ ...choice.place, source });
  }

  /** For a link that another feature made with `logUri`. */
  async function provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const known = logs.get(uri.toString());
    if (known) return known.text;
    const place = addressOf<LogPlace>(uri);
    if (!refloat.isOpen(place.source)) return `# CLOSED: ${place.source.name} is no longer open.\n`;
    const log = await refloat.engine.documents.log(place);
    logs.set(uri.toString(), log);
    return log.text;
  }

  refloat.command('refloat.openLog', openLog);
  refloat.command('refloat.openControllerLog', openControllerLog);
  refloat.command('refloat.showWholeLog', async (given?: vscode.Uri) => {
    const uri = given ?? vscode.window.activeTextEditor?.document.uri;
    if (uri?.scheme === LOG_SCHEME) await openLog({ ...addressOf<LogPlace>(uri), ref: undefined });
  });
  refloat.own(
    vscode.workspace.registerTextDocumentContentProvider(LOG_SCHEME, { provideTextDocumentContent }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => isClosed && logs.delete(uri.toString())),
  );
}
