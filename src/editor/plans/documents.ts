import * as vscode from 'vscode';
import type { PlanOrder, ShownPlan } from '../engine/plans';
import { PLAN_LENSES } from '../engine/protocol';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import type { RemedyFlag } from '../../model/remedy';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';

const SCHEME = 'refloat-plan';
export const HAND_OVER_LENS = 'Copy Hand-over';

/** A plan in a tab. It stays in the same tab as it is planned again, runs and ends. */
export interface OpenPlan {
  readonly uri: vscode.Uri;
  order: PlanOrder;
  shown: ShownPlan;
  /** For the journal. */
  reason?: string;
  /** While it runs. There is one line for each step. */
  progress?: { lines: Map<string, string>; isStopping: boolean };
}

/** The remedy's optional switches that are still off. */
export function switchesFor({ request }: PlanOrder): RemedyFlag[] {
  if (request.type !== 'fix') return [];
  const { flags = [] } = REMEDY_LIST.find(({ id }) => id === request.remedy) ?? {};
  return flags.filter(({ name, lens }) => lens && !request.flags?.[name]);
}

function lensesOf({ uri, order, shown: { handle, result, text }, reason, progress }: OpenPlan): vscode.Command[] {
  if (progress) return [];
  const isTeardown = order.request.type === 'teardown' && result.runId === undefined;
  // A plan that could open no account has no AWS scope, and needs a profile most of all.
  const mayAskAws = !('demo' in order.request) && /\bAWS\b/.test(text) && vscode.workspace.isTrusted;
  const lenses = {
    'refloat.plan.apply': handle !== undefined && '$(play) Apply…',
    'refloat.plan.reason': handle !== undefined && (reason ? `Reason: ${plainLabel(reason)}` : 'Give a Reason…'),
    'refloat.plan.again': 'Plan Again',
    'refloat.plan.handOver': result.runId !== undefined && HAND_OVER_LENS,
    'refloat.undoRun': result.runId !== undefined && order.request.type !== 'teardown' && 'Undo…',
    'refloat.plan.keep': isTeardown && result.steps.length > 0 && PLAN_LENSES.keep,
    'refloat.plan.optIn': isTeardown && PLAN_LENSES.optIn,
    'refloat.plan.profiles': mayAskAws && PLAN_LENSES.profiles,
    'refloat.plan.vouch': result.scopes.some(({ type }) => type !== 'kubernetes') && PLAN_LENSES.vouch,
  };
  const switches = handle === undefined ? switchesFor(order) : [];
  return [
    ...Object.entries(lenses).flatMap(([command, title]) => (title ? { command, title, arguments: [uri] } : [])),
    ...switches.map(({ name, lens = name }) => ({
      command: 'refloat.plan.rerun',
      title: lens,
      arguments: [uri, name],
    })),
  ];
}

/** Plans and past runs as read-only documents, with what can be done next above the first line. */
export class PlanDocuments {
  private readonly plans = new Map<string, OpenPlan>();
  private readonly texts = new Map<string, string>();
  private readonly textLenses = new Map<string, vscode.CodeLens[]>();
  private readonly textChanges = new vscode.EventEmitter<vscode.Uri>();
  private readonly lensChanges = new vscode.EventEmitter<void>();
  private count = 0;

  constructor(private readonly refloat: Refloat) {
    refloat.own(
      this.textChanges,
      this.lensChanges,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        onDidChange: this.textChanges.event,
        provideTextDocumentContent: (uri) => this.texts.get(uri.query) ?? 'This plan is no longer held. Plan it again.',
      }),
      vscode.languages.registerCodeLensProvider(
        { scheme: SCHEME },
        {
          onDidChangeCodeLenses: this.lensChanges.event,
          provideCodeLenses: ({ uri }) => {
            const plan = this.get(uri);
            if (!plan) return this.textLenses.get(uri.query);
            return lensesOf(plan).map((lens) => new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), lens));
          },
        },
      ),
      refloat.onDidCrash(() => this.dropHandles()),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.forgetClosed()),
    );
  }

  newUri(name: string): vscode.Uri {
    // The id is unique across restarts, so that a restored tab never shows another plan.
    const query = `${Date.now()}-${++this.count}`;
    return vscode.Uri.from({ scheme: SCHEME, path: `/${name.replace(/[^\w.-]+/g, '-')}.refloat-plan`, query });
  }

  get(uri: vscode.Uri | undefined): OpenPlan | undefined {
    return uri?.scheme === SCHEME ? this.plans.get(uri.query) : undefined;
  }

  async showText(uri: vscode.Uri, text: string, lenses: vscode.CodeLens[] = []): Promise<void> {
    this.textLenses.set(uri.query, lenses);
    this.setText(uri, text);
    await vscode.window.showTextDocument(uri, { preview: false });
  }

  async show(plan: OpenPlan): Promise<void> {
    await this.showText(plan.uri, plan.shown.text);
    this.plans.set(plan.uri.query, plan);
    this.lensChanges.fire();
  }

  redraw({ uri, shown, progress }: OpenPlan): void {
    const doing = progress?.isStopping ? 'Stopping, and checking what was sent' : 'Running';
    this.setText(
      uri,
      progress ? [shown.text.split('\n', 1)[0], '', doing, ...progress.lines.values()].join('\n') : shown.text,
    );
    this.lensChanges.fire();
  }

  /** Lets go of the plan's connection. It can no longer be applied. */
  discard(plan: OpenPlan): void {
    const { handle } = plan.shown;
    plan.shown = { ...plan.shown, handle: undefined };
    if (handle !== undefined) this.refloat.engine.plans.discard(handle).catch(() => undefined);
  }

  /** The next engine numbers its plans afresh, so an old handle would come to mean a plan that this tab never showed. */
  private dropHandles(): void {
    for (const plan of this.plans.values()) plan.shown = { ...plan.shown, handle: undefined };
    this.lensChanges.fire();
  }

  setText(uri: vscode.Uri, text: string): void {
    this.texts.set(uri.query, text);
    this.textChanges.fire(uri);
  }

  private forgetClosed(): void {
    const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
    const open = new Set(inputs.flatMap((input) => (input instanceof vscode.TabInputText ? input.uri.query : [])));
    for (const [id, plan] of this.plans) {
      if (open.has(id) || plan.progress) continue;
      this.discard(plan);
      this.plans.delete(id);
      this.texts.delete(id);
      this.textLenses.delete(id);
    }
  }
}
