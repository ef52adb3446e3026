import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { FindingChoice } from '../engine/why';
import { refLabel } from '../../model/ref';
import { plainLabel, plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import { sourceKey } from '../source-key';
import type { WhyPanel } from './panel';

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

  refloat.command('refloat.why', async (asked?: Subject) => {
    const choices = await refloat.engine.why.findings(asked);
    if (choices.length === 0) {
      const standing = asked ? await refloat.engine.why.standing(asked) : 'There is no finding to explain.';
      return void vscode.window.showInformationMessage(plainNotice(standing));
    }
    const subject = await chooseFinding(choices);
    const view = subject && (await refloat.engine.why.view(subject));
    if (!view) return;
    // Loaded on first use, with its layout library.
    const { WhyPanel } = await import('./panel');
    const key = `${sourceKey(refloat.source)}${subject.finding}`;
    const open = panels.get(key);
    if (open) return open.panel.reveal();
    const created = new WhyPanel(refloat, subject, view);
    panels.set(key, created);
    created.panel.onDidDispose(() => panels.delete(key));
  });

  refloat.command('refloat.copyReport', async (subject?: Subject) => {
    await vscode.env.clipboard.writeText(await refloat.engine.why.markdown(subject));
    void vscode.window.showInformationMessage('The report is on the clipboard, as Markdown, with secrets redacted.');
  });
}
