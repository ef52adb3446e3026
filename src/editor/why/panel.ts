import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { WhyView } from '../../present/why';
import { UserError } from '../../model/error';
import type { Sourced } from '../../model/source-id';
import { at } from '../../model/field';
import { plainLine } from '../../text/plain-text';
import { noLongerOpen } from '../engine/protocol';
import { openPage } from '../open-page';
import { remedyCommandId } from '../plans/remedy-commands';
import type { Refloat } from '../refloat';
import { Actions, html, type Action, type Markup } from './markup';
import { whyBody, whyDocument } from './page';

const REDRAW_PAUSE = 1000;
const BESIDE = { viewColumn: vscode.ViewColumn.Beside };

/** What a panel is about. Its page stores this, so that the panel comes back after a reload. */
export type WhyTopic = Sourced<Subject>;

/** One finding's panel. It follows the diagnosis for as long as the finding's own source is open. */
export class WhyPanel {
  readonly panel: vscode.WebviewPanel;
  private actions = new Actions();
  private drawn: string;
  private isReported = true;
  private timer?: NodeJS.Timeout;
  private isDisposed = false;

  constructor(
    private readonly refloat: Refloat,
    private readonly topic: WhyTopic,
    /** Absent in a restored panel, until its source has been read again. */
    private view: WhyView | undefined,
    restored?: vscode.WebviewPanel,
  ) {
    const media = vscode.Uri.joinPath(refloat.context.extensionUri, 'media');
    const title = `Why? ${plainLine(view?.finding.cluster ?? topic.ref.name, 40)} (${plainLine(topic.source.name, 30)})`;
    this.panel =
      restored ??
      vscode.window.createWebviewPanel('refloat.why', title, vscode.ViewColumn.Active, { enableFindWidget: true });
    const { webview } = this.panel;
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [media] };
    const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(media, name)).toString();
    const body = this.body();
    this.drawn = body.source;
    webview.html = whyDocument(body, {
      script: asset('why.js'),
      style: asset('why.css'),
      origin: webview.cspSource,
      nonce: randomBytes(16).toString('hex'),
    });
    const listeners = [
      webview.onDidReceiveMessage((message: unknown) => {
        // A page that has just loaded shows the first drawing.
        if (at(message, 'ready')) {
          this.drawn = body.source;
          void webview.postMessage({ topic });
        }
        const action = this.actions.get(at(message, 'action'));
        (action ? this.perform(action) : this.redraw()).catch((error: unknown) => refloat.showError(error));
      }),
      refloat.onDidChange(() => this.redrawSoon()),
    ];
    this.panel.onDidDispose(() => {
      this.isDisposed = true;
      clearTimeout(this.timer);
      vscode.Disposable.from(...listeners).dispose();
    });
  }

  private get isSourceOpen(): boolean {
    return this.refloat.isOpen(this.topic.source);
  }

  private notice(): string | undefined {
    const link = this.refloat.find(this.topic.source)?.link;
    const { name } = this.topic.source;
    if (!this.view) {
      if (!this.isSourceOpen) return `${name} is not open. This finding shows again once it is.`;
      return this.isReported || link?.state !== 'current' ? `Reading ${name}…` : 'This finding is no longer reported.';
    }
    if (!this.isSourceOpen) return `${name} is no longer open. This is the last that was seen of it.`;
    if (link?.state === 'stale') return `Stale: ${link.reason} This is the last that was seen.`;
    return this.isReported ? undefined : 'This finding is no longer reported. This is how it last stood.';
  }

  private body(): Markup {
    this.actions = new Actions();
    const notice = this.notice();
    return this.view ? whyBody(this.view, this.actions, notice) : html`<p class="notice" role="status">${notice}</p>`;
  }

  private redrawSoon(): void {
    if (!this.panel.visible) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // It fails only when the source closes meanwhile, and that change draws it again.
      this.redraw().catch(() => undefined);
    }, REDRAW_PAUSE);
  }

  private async redraw(): Promise<void> {
    const view = this.isSourceOpen ? await this.refloat.engine.why.view(this.topic) : undefined;
    if (this.isDisposed) return;
    if (view && this.isSourceOpen) this.view = view;
    this.isReported = view !== undefined;
    const { source } = this.body();
    if (source === this.drawn) return;
    this.drawn = source;
    await this.panel.webview.postMessage({ body: source });
  }

  /** Inside the guest the finding gets another cause, and with that another panel. */
  private async followGuests(): Promise<void> {
    const { source, site, finding } = this.topic;
    const ref = this.view?.finding.subject ?? this.topic.ref;
    await vscode.commands.executeCommand('refloat.followGuests', this.topic);
    const [next] = await this.refloat.engine.why.findings({ source, ref, site });
    if (!next || next.subject.finding === finding) return;
    await vscode.commands.executeCommand('refloat.why', next.subject);
    this.panel.dispose();
  }

  private async perform(action: Action): Promise<void> {
    if (action.type === 'url') return openPage(action.url);
    if (action.type === 'copy') {
      await vscode.env.clipboard.writeText(action.text);
      vscode.window.setStatusBarMessage('Copied the command', 3000);
      return;
    }
    const { source, site } = this.topic;
    if (!this.isSourceOpen) throw new UserError(noLongerOpen(source));
    switch (action.type) {
      case 'object':
        return this.refloat.openObject({ source, ref: action.ref, field: action.field, site }, BESIDE);
      case 'log':
        return this.refloat.openLog(
          { source, path: action.path, line: action.line, ref: action.ref, site: action.guest ?? site },
          BESIDE,
        );
      case 'follow-guests':
        return this.followGuests();
      case 'report':
        return vscode.commands.executeCommand('refloat.copyReport', this.topic);
      case 'remedy': {
        const { offer } = action;
        const subject: Subject = { source, ref: offer.target, site, finalizer: offer.finalizer, remedies: [offer] };
        return vscode.commands.executeCommand(remedyCommandId(offer.id), subject);
      }
    }
  }
}
