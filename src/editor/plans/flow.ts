import * as vscode from 'vscode';
import type { PlanAim, PlanOrder, ShownPlan } from '../engine/plans';
import { UserError } from '../../model/error';
import { guestName } from '../../model/guest';
import { plainLine } from '../../text/plain-text';
import { confirmingNames, isReached, stateText, type PlanProgress, type PlanResult } from '../../model/plan';
import { refLabel } from '../../model/ref';
import { plainLabel, plainNotice } from '../plain-text';
import { signalOf, type Refloat } from '../refloat';
import { duringRun, titleIn } from './cut-runs';
import type { OpenPlan, PlanDocuments } from './documents';

export function listSetting(name: string): string[] {
  const value = vscode.workspace.getConfiguration('refloat').get<unknown>(name) ?? [];
  // A mistyped guard must not quietly stop guarding.
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value;
  throw new UserError(`The setting refloat.${name} must be a list of strings.`);
}

/** Absent where the config file decides. A profile can run a program, so an untrusted workspace gets none. */
export function profileSetting(): string[] | undefined {
  if (!vscode.workspace.isTrusted) return [];
  const profiles = listSetting('awsProfiles');
  return profiles.length > 0 ? profiles : undefined;
}

function whereItActs({ origin, scopes }: PlanResult): string {
  const guest = origin?.type === 'cluster' && origin.guest ? `guest ${guestName(origin.guest.access.cluster)} of ` : '';
  const cluster =
    origin?.type === 'cluster' ? [`${guest}context ${origin.context} (${origin.server}) as ${origin.user}`] : [];
  const accounts = scopes.flatMap(({ type, id }) => (type === 'kubernetes' ? [] : `${type} account ${id}`));
  return [...cluster, ...new Set(accounts)].join(', ');
}

function announce({ title, origin, outcome, interrupted, steps, leaked, blockers }: PlanResult): void {
  const counts = {
    'Steps done': interrupted ? steps.filter(isReached).length : 0,
    'Sent, not verified': steps.filter(({ unverified }) => unverified).length,
    'Steps left': steps.filter((step) => !isReached(step)).length,
    Leaked: leaked.length,
  };
  const facts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${name}: ${count}.` : []));
  const ending = interrupted ? [interrupted] : [`${outcome}.`, ...blockers.slice(0, 1)];
  const message = plainNotice([`${titleIn({ title, origin })}:`, ...ending, ...facts].join(' '));
  if (outcome === 'done' && leaked.length === 0) void vscode.window.showInformationMessage(message);
  else void vscode.window.showWarningMessage(message);
}

/** Plan, show, ask for the name, apply, and show what is left. */
export class PlanFlow {
  constructor(
    private readonly refloat: Refloat,
    private readonly documents: PlanDocuments,
  ) {}

  async start(aim: PlanAim, options: PlanOrder['options'] = {}): Promise<void> {
    const order = { ...aim, options };
    const shown = await this.prepare(order);
    const where = aim.source ? ['in', aim.source.name] : [];
    const name = [shown.result.title, ...new Set(confirmingNames(shown.result)), ...where].join(' ');
    const plan = { uri: this.documents.newUri(name), order, shown };
    await this.documents.show(plan);
    if (shown.refusal) void vscode.window.showInformationMessage(plainNotice(shown.refusal));
    await this.confirmAndApply(plan);
  }

  /** What was shown before can no longer be applied, whether or not this succeeds. */
  async planAgain(plan: OpenPlan, order: PlanOrder = plan.order): Promise<void> {
    if (order.source && !this.refloat.isOpen(order.source)) {
      throw new UserError(`This plan is for ${order.source.name}, which is no longer open. Open it again first.`);
    }
    this.documents.discard(plan);
    try {
      plan.shown = await this.prepare(order);
      plan.order = order;
    } finally {
      this.documents.redraw(plan);
    }
  }

  async confirmAndApply(plan: OpenPlan): Promise<void> {
    const { handle, result } = plan.shown;
    if (handle === undefined) return;
    const lasting = result.steps.filter(({ irreversible }) => irreversible).length;
    const names = confirmingNames(result);
    const what = [result.target, result.cluster].flatMap((ref) => (ref ? refLabel(ref) : [])).join(', of ');
    const where = `to apply this plan in ${whereItActs(result)}. It acts on ${what}.`;
    const typed = await vscode.window.showInputBox({
      title: plainLabel(`${result.title}: ${lasting} of ${result.steps.length} steps cannot be undone`),
      prompt: plainNotice(`Type ${names[0]} ${where}`),
      // The plan stays readable, and can be scrolled, behind the box.
      ignoreFocusOut: true,
      validateInput: (text) =>
        text === '' || names.includes(text.trim()) ? undefined : plainNotice(`Type ${names[0]} exactly, ${where}`),
    });
    // The tab may have been closed, or planned again, while the box was open.
    if (typed && plan.shown.handle === handle) await this.apply(plan, handle, typed.trim());
  }

  private prepare({ options, ...aim }: PlanOrder): Promise<ShownPlan> {
    // With a profile, even a plan from a dump asks AWS.
    const awsProfiles = vscode.workspace.isTrusted ? (options.awsProfiles ?? profileSetting()) : [];
    const order = { ...aim, options: { ...options, awsProfiles, readOnlyContexts: listSetting('readOnlyContexts') } };
    return this.refloat.withProgress('Planning', (call) => this.refloat.engine.plans.prepare(order, call));
  }

  private async apply(plan: OpenPlan, handle: number, confirm: string): Promise<void> {
    const input = { handle, confirm, reason: plan.reason, readOnlyContexts: listSetting('readOnlyContexts') };
    const { title, steps } = plan.shown.result;
    const lines = new Map(
      steps.map(({ id, description }, index) => [id, `  ${index + 1}. [planned] ${plainLine(description)}`]),
    );
    plan.shown = { ...plan.shown, handle: undefined };
    const progress = { lines, isStopping: false };
    plan.progress = progress;
    this.documents.redraw(plan);
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: plainNotice(titleIn(plan.shown.result)),
      cancellable: true,
    };
    try {
      plan.shown = await vscode.window.withProgress(options, (bar, token) => {
        // The notification closes at once, and the run still has to check what it sent.
        token.onCancellationRequested(() => {
          progress.isStopping = true;
          this.documents.redraw(plan);
        });
        const onProgress = (update: PlanProgress): void => {
          if (update.type === 'note') return bar.report({ message: plainNotice(update.message) });
          const { id, state, description, detail } = update;
          const number = steps.findIndex((step) => step.id === id) + 1;
          lines.set(
            id,
            `  ${number}. [${stateText(update)}] ${plainLine(`${description}${detail ? `: ${detail}` : ''}`)}`,
          );
          this.documents.redraw(plan);
          const hasEnded = state !== 'running' && state !== 'waiting';
          bar.report({ message: plainNotice(description), increment: hasEnded ? 100 / steps.length : 0 });
        };
        return duringRun(this.refloat, plan.shown.result, () =>
          this.refloat.engine.plans.apply(input, { signal: signalOf(token), onProgress }),
        );
      });
    } catch (error) {
      // The preview's text ends in "Nothing was changed", which may no longer be true.
      plan.shown = {
        ...plan.shown,
        text: [
          `${title}: stopped. A step that was running or waiting may have sent its write: Open Past Run shows which.`,
          '',
          ...lines.values(),
        ].join('\n'),
      };
      throw error;
    } finally {
      plan.progress = undefined;
      this.documents.redraw(plan);
    }
    announce(plan.shown.result);
  }
}
