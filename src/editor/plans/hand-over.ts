import * as vscode from 'vscode';
import type { Refloat } from '../refloat';
import type { PlanDocuments } from './documents';

export function registerHandOver(refloat: Refloat, documents: PlanDocuments): void {
  refloat.command('refloat.plan.reason', async (uri: vscode.Uri) => {
    const plan = documents.get(uri);
    if (!plan) return;
    const prompt = 'Why this plan is applied, such as a ticket. It goes into the journal.';
    const reason = await vscode.window.showInputBox({
      title: 'Reason',
      prompt,
      value: plan.reason,
      ignoreFocusOut: true,
    });
    plan.reason = reason?.trim() ?? plan.reason;
    documents.redraw(plan);
  });

  // A finished plan gives its tab, and a past run its id.
  refloat.command('refloat.plan.handOver', async (run: vscode.Uri | string) => {
    const id = typeof run === 'string' ? run : documents.get(run)?.shown.result.runId;
    if (!id) return;
    await vscode.env.clipboard.writeText(await refloat.engine.plans.handOver(id));
    void vscode.window.showInformationMessage('The hand-over is on the clipboard, as Markdown.');
  });
}
