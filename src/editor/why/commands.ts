import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { WhyView } from '../../present/why';
import type { FindingChoice } from '../engine/why';
import { refLabel } from '../../model/ref';
import { plainLabel, plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import type { WhyPanel, WhyTopic } from './panel';

async function chooseFinding(choices: FindingChoice[]): Promise<Subject | undefined> {
  if (choices.length === 1) return choices[0]?.subject;
  const items = choices.map(({ subject, finding }) => ({
    subject,
    label: `$(${finding.severity}) ${plainLabel(refLabel(finding.cluster ?? finding.cause))}`,
    detail: plainLabel(finding.summary),
  }));
  return (await vscode.window.showQuickPick(items, { title: 'Which finding?', matchOnDetail: true }))?.subject;
}

export function registerWhy(refloat: Refloat): void {
  const panels = new Map<string, WhyPanel>();

  async function show(topic: WhyTopic, view?: WhyView, restored?: vscode.WebviewPanel): Promise<void> {
    // Loaded on first use, with its layout library.
    const { WhyPanel } = await import('./panel');
    const key = `${topic.source.key} ${topic.subject.finding}`;
    const open = panels.get(key);
    if (open) {
      restored?.dispose();
      return open.panel.reveal();
    }
    const created = new WhyPanel(refloat, topic, view, restored);
    panels.set(key, created);
    created.panel.onDidDispose(() => panels.delete(key));
  }

  async function copyReport(subject?: Subject): Promise<void> {
    const { text, covers } = await refloat.engine.why.markdown(subject);
    await vscode.env.clipboard.writeText(text);
    const message = `The report on ${covers} is on the clipboard, as Markdown, with secrets redacted.`;
    void vscode.window.showInformationMessage(plainNotice(message));
  }

  refloat.own(
    vscode.window.registerWebviewPanelSerializer('refloat.why', {
      deserializeWebviewPanel: async (panel, topic: WhyTopic | undefined) =>
        topic ? show(topic, undefined, panel) : void panel.dispose(),
    }),
  );

  refloat.command('refloat.why', async (asked?: Subject) => {
    const source = refloat.sourceId();
    const choices = await refloat.engine.why.findings(asked);
    if (choices.length === 0) {
      const standing = asked ? await refloat.engine.why.standing(asked) : 'There is no finding to explain.';
      return void vscode.window.showInformationMessage(plainNotice(standing));
    }
    const subject = await chooseFinding(choices);
    const view = subject && (await refloat.engine.why.view(subject));
    if (view && refloat.isOpen(source)) await show({ source, subject }, view);
  });

  refloat.command('refloat.copyReport', (row?: Partial<Subject>) => copyReport(row?.ref && { ...row, ref: row.ref }));
  // A view's title menu passes whichever row was clicked last.
  refloat.command('refloat.copyWholeReport', () => copyReport());
}
