import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import type { Subject } from '../../present/subject';
import { listed } from '../../text/plural';
import { NOTHING_OPEN } from '../engine/protocol';
import { plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import type { Entry } from '../sources/entry';
import type { SourceList } from '../sources/source-list';

async function copy(text: string, covers: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  const message = `The report on ${covers} is on the clipboard, as Markdown, with secrets redacted.`;
  void vscode.window.showInformationMessage(plainNotice(message));
}

export function registerCopyReport(refloat: Refloat, list: SourceList): void {
  const { why } = refloat.engine;

  async function reportOn(entry: Entry): Promise<string> {
    const source = list.sourceOf(entry);
    if (source) return (await why.markdown({ source })).text;
    return why.markdownUnread({ name: entry.name, reason: entry.error ?? 'It has not answered yet.' });
  }

  async function copyAll(): Promise<void> {
    if (refloat.sources.length === 0) throw new UserError(NOTHING_OPEN);
    const { wanted } = list;
    await copy((await Promise.all(wanted.map(reportOn))).join('\n\n'), listed(wanted.map(({ name }) => name)));
  }

  refloat.command('refloat.copyReport', async (row?: Partial<Subject>) => {
    if (!row?.source && !row?.ref) return copyAll();
    const { source, ref } = await refloat.sourced(row);
    const { text, covers } = await why.markdown({ source, subject: ref && { ...row, ref } });
    await copy(text, covers);
  });
  // A view's title menu passes whichever row was clicked last.
  refloat.command('refloat.copyWholeReport', copyAll);
}
