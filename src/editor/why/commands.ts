import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { WhyView } from '../../present/why';
import type { FindingChoice } from '../engine/why';
import { refLabel } from '../../model/ref';
import { plainLabel, plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import type { SourceList } from '../sources/source-list';
import { registerCopyReport } from './copy-report';
import type { WhyPanel, WhyTopic } from './panel';

async function chooseFinding(refloat: Refloat, choices: FindingChoice[]): Promise<WhyTopic | undefined> {
  if (choices.length === 1) return choices[0]?.subject;
  const items = choices.map(({ subject, finding }) => ({
    subject,
    label: `$(${finding.severity}) ${plainLabel(refLabel(finding.cluster ?? finding.cause))}`,
    description: plainLabel(refloat.nameAmongMany(subject.source) ?? ''),
    detail: plainLabel(finding.summary),
  }));
  const options = { title: 'Which finding?', matchOnDescription: true, matchOnDetail: true };
  return (await vscode.window.showQuickPick(items, options))?.subject;
}

export function registerWhy(refloat: Refloat, list: SourceList): void {
  const panels = new Map<string, WhyPanel>();

  async function show(topic: WhyTopic, view?: WhyView, restored?: vscode.WebviewPanel): Promise<void> {
    // Loaded on first use, with its layout library.
    const { WhyPanel } = await import('./panel');
    const key = `${topic.source.key} ${topic.finding}`;
    const open = panels.get(key);
    if (open) {
      restored?.dispose();
      return open.panel.reveal();
    }
    const created = new WhyPanel(refloat, topic, view, restored);
    panels.set(key, created);
    created.panel.onDidDispose(() => panels.delete(key));
  }

  refloat.own(
    vscode.window.registerWebviewPanelSerializer('refloat.why', {
      deserializeWebviewPanel: async (panel, topic: WhyTopic | undefined) =>
        topic?.ref ? show(topic, undefined, panel) : void panel.dispose(),
    }),
  );

  refloat.command('refloat.why', async (given?: Subject) => {
    const asked = given && (await refloat.sourced(given));
    const choices = await refloat.engine.why.findings(asked);
    if (choices.length === 0) {
      const standing = asked ? await refloat.engine.why.standing(asked) : 'There is no finding to explain.';
      return void vscode.window.showInformationMessage(plainNotice(standing));
    }
    const subject = await chooseFinding(refloat, choices);
    const view = subject && (await refloat.engine.why.view(subject));
    if (view) await show(subject, view);
  });

  registerCopyReport(refloat, list);
}
