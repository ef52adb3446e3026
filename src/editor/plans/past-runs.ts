import { delimiter } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import type { PlanResult } from '../../model/plan';
import { refLabel } from '../../model/ref';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import type { SourceRequest } from '../../model/session';
import type { SourceOrigin } from '../../model/source';
import type { SourceId } from '../../model/source-id';
import type { PlanAim } from '../engine/plans';
import { plainLabel, plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import { kubeconfigInput, kubeconfigSetting } from '../sources/pickers';
import type { SourceList } from '../sources/source-list';
import { reportCutRuns } from './cut-runs';
import { HAND_OVER_LENS, type PlanDocuments } from './documents';
import type { PlanFlow } from './flow';
import { choose, fixAim } from './targets';
import { requireTrust, teardownAim } from './teardown';

type ClusterOrigin = SourceOrigin & { type: 'cluster' };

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

/** Where the run's context still leads to `server`. Most installers call theirs `admin`, so the name proves nothing. */
async function requestFor(
  refloat: Refloat,
  list: SourceList,
  origin: ClusterOrigin,
  server: string,
): Promise<SourceRequest> {
  const { context } = origin;
  const listed = list.entries.flatMap(({ request }) =>
    request.type === 'cluster' && request.context === context ? [request.kubeconfig] : [],
  );
  for (const kubeconfig of new Set([...listed, kubeconfigSetting(), origin.kubeconfig?.join(delimiter)])) {
    if (await refloat.engine.source.leadsTo({ ...kubeconfigInput(), kubeconfig, context, server }))
      return { type: 'cluster', kubeconfig, context };
  }
  throw new UserError(`Context ${context} no longer leads to ${server}. Connect to one that does.`);
}

/**
 * The same names on another server are other objects. Of several contexts on the run's server, its own comes first.
 * A guest is reached only through the run's context, and its plan checks the guest's server.
 */
async function sourceOn(refloat: Refloat, list: SourceList, run: ClusterOrigin): Promise<SourceId | undefined> {
  const { context, guest } = run;
  const server = guest?.hostServer ?? run.server;
  const open = (fits: (origin: ClusterOrigin) => boolean): SourceId | undefined =>
    refloat.sources.find(({ origin }) => origin.type === 'cluster' && origin.server === server && fits(origin));
  const find = (): SourceId | undefined => open((origin) => origin.context === context) ?? open(() => !guest);
  if (find()) return find();
  const message = plainNotice(`This run was in context ${context} (${server}), which is not open.`);
  if (!(await vscode.window.showWarningMessage(message, 'Connect'))) return undefined;
  await list.show(await requestFor(refloat, list, run, server));
  return find();
}

/** Absent for a run that had no cluster. Backing out is a `CancellationError`. */
async function sourceOf(refloat: Refloat, list: SourceList, { origin }: PlanResult): Promise<SourceId | undefined> {
  if (origin?.type !== 'cluster') return undefined;
  const source = await sourceOn(refloat, list, origin);
  if (!source) throw new vscode.CancellationError();
  return { key: source.key, name: source.name };
}

/** For a journal that does not hold the request. What the title and the target leave open is asked for. */
async function aimLike(
  refloat: Refloat,
  { title, target }: PlanResult,
  source?: SourceId,
): Promise<PlanAim | undefined> {
  const remedy = REMEDY_LIST.find((candidate) => candidate.title === title);
  if (remedy) return fixAim(refloat, remedy, { source, ref: target });
  if (title.startsWith('Reconcile')) return { source, request: { type: 'reconcile', target } };
  return teardownAim(refloat, source && { source, ref: target });
}

export function registerPastRuns(refloat: Refloat, list: SourceList, documents: PlanDocuments, flow: PlanFlow): void {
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
    const source = await sourceOf(refloat, list, result);
    const aim = order ? { source, request: order.request } : await aimLike(refloat, result, source);
    if (aim) await flow.start(aim, order?.options);
  });
  refloat.command('refloat.undoRun', async (uri?: unknown) => {
    requireTrust();
    const above = uri instanceof vscode.Uri ? documents.get(uri) : undefined;
    const runId = above?.shown.result.runId ?? (await chooseRun(refloat));
    if (!runId) return;
    const { result } = await refloat.engine.plans.pastRun(runId);
    const source = await sourceOf(refloat, list, result);
    const { origin, target } = result;
    const inGuest = origin?.type === 'cluster' && origin.guest ? origin : undefined;
    await flow.start({ source, request: { type: 'undo', runId, target, inGuest } });
  });
  reportCutRuns(refloat, show);
}
