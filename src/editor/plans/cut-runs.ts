// A reload cancels a run, and takes its tab away. The next window says so.
import * as vscode from 'vscode';
import { guestName } from '../../model/guest';
import type { PlanResult } from '../../model/plan';
import { refKey, refLabel } from '../../model/ref';
import { plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';

const STATE = 'runsUnderWay';
const SHOW = 'Show the Run';

interface RunUnderWay extends Pick<PlanResult, 'title' | 'target' | 'origin'> {
  startedAt: string;
}

const underWay = new Set<RunUnderWay>();

export function titleIn({ title, origin }: Pick<PlanResult, 'title' | 'origin'>): string {
  if (origin?.type !== 'cluster') return title;
  return `${title} in ${origin.guest ? `guest ${guestName(origin.guest.access.cluster)} of ` : ''}${origin.context}`;
}

export async function duringRun<Result>(
  { context }: Refloat,
  { title, target, origin }: PlanResult,
  work: () => Promise<Result>,
): Promise<Result> {
  const run = { title, target, origin, startedAt: new Date().toISOString() };
  const store = (): Thenable<void> => context.workspaceState.update(STATE, [...underWay]);
  underWay.add(run);
  try {
    await store();
    return await work();
  } finally {
    underWay.delete(run);
    void store();
  }
}

export function reportCutRuns(refloat: Refloat, showRun: (id: string) => Promise<void>): void {
  async function report(cut: RunUnderWay): Promise<void> {
    const { target, startedAt } = cut;
    const message = `${titleIn(cut)} was stopped when the window closed or reloaded. Its work on ${refLabel(target)} may be unfinished.`;
    if ((await vscode.window.showWarningMessage(plainNotice(message), SHOW)) !== SHOW) return;
    const run = (await refloat.engine.plans.pastRuns()).findLast(
      (past) => titleIn(past) === titleIn(cut) && refKey(past.target) === refKey(target) && past.startedAt >= startedAt,
    );
    if (run) await showRun(run.id);
    else void vscode.window.showInformationMessage('It stopped before its first step. Nothing was changed.');
  }

  const { workspaceState } = refloat.context;
  const cut = workspaceState.get<RunUnderWay[]>(STATE, []);
  if (cut.length > 0) void workspaceState.update(STATE, undefined);
  for (const run of cut) report(run).catch((error: unknown) => refloat.showError(error));
}
