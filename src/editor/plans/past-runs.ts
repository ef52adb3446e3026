import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import type { PlanResult } from '../../model/plan';
import { refLabel } from '../../model/ref';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import type { PlanRequest } from '../../plans';
import { plainLabel, plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import { reportCutRuns } from './cut-runs';
import { HAND_OVER_LENS, type PlanDocuments } from './documents';
import type { PlanFlow } from './flow';
import { choose, fixRequest } from './targets';
import { requireTrust, teardownRequest } from './teardown';

const PLAN_AGAIN = 'refloat.run.again';

async function chooseRun(refloat: Refloat): Promise<string | undefined> {
  const choices = (await refloat.engine.plans.pastRuns()).map((run) => ({
    value: run.id,
    label: plainLabel(`${run.title}: ${refLabel(run.target)}`),
    description: plainLabel(
      [run.outcome, run.startedAt, run.origin?.type === 'cluster' && run.origin.context].filter(Boolean).join(' · '),
    ),
  }));
  if (choices.length === 0) return void vscode.window.showInformationMessage('The journal holds no run yet.');
  return choose('Which run?', choices);
}

/** The same names on another server are other objects. Resolves to whether the run's own server is open. */
async function reachServer(refloat: Refloat, { origin }: PlanResult): Promise<boolean> {
  if (origin?.type !== 'cluster') return true;
  const isThere = (): boolean =>
    refloat.source?.origin.type === 'cluster' && refloat.source.origin.server === origin.server;
  if (isThere()) return true;
  const message = plainNotice(`This run was in context ${origin.context} (${origin.server}), which is not open.`);
  if (!(await vscode.window.showWarningMessage(message, 'Connect'))) return false;
  await vscode.commands.executeCommand('refloat.selectContext', origin.context);
  if (!refloat.source || isThere()) return isThere();
  throw new UserError(`Context ${origin.context} no longer leads to ${origin.server}. Connect to one that does.`);
}

/** For a journal that does not hold the request. What the title and the target leave open is asked for. */
async function requestLike(refloat: Refloat, { title, target, origin }: PlanResult): Promise<PlanRequest | undefined> {
  const remedy = REMEDY_LIST.find((candidate) => candidate.title === title);
  if (remedy) return fixRequest(refloat, remedy, { ref: target });
  if (title.startsWith('Reconcile')) return { type: 'reconcile', target };
  return teardownRequest(refloat, origin && { ref: target });
}

export function registerPastRuns(refloat: Refloat, documents: PlanDocuments, flow: PlanFlow): void {
  async function show(id: string): Promise<void> {
    const { text } = await refloat.engine.plans.pastRun(id);
    const again = { title: 'Plan Again', command: PLAN_AGAIN, arguments: [id] };
    const handOver = { title: HAND_OVER_LENS, command: 'refloat.plan.handOver', arguments: [id] };
    await documents.showText(documents.newUri(`Run ${id}`), text, [
      new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), again),
      new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), handOver),
    ]);
  }

  refloat.command('refloat.openPastRun', async () => {
    const id = await chooseRun(refloat);
    if (id) await show(id);
  });
  refloat.command(PLAN_AGAIN, async (id: string) => {
    requireTrust();
    const { result, order } = await refloat.engine.plans.pastRun(id);
    if (!(await reachServer(refloat, result))) return;
    const request = order?.request ?? (await requestLike(refloat, result));
    if (request) await flow.start(request, order?.options);
  });
  refloat.command('refloat.undoRun', async (uri?: unknown) => {
    requireTrust();
    const above = uri instanceof vscode.Uri ? documents.get(uri) : undefined;
    const runId = above?.shown.result.runId ?? (await chooseRun(refloat));
    if (!runId) return;
    const { result } = await refloat.engine.plans.pastRun(runId);
    if (await reachServer(refloat, result)) await flow.start({ type: 'undo', runId, target: result.target });
  });
  reportCutRuns(refloat, show);
}
