import * as vscode from 'vscode';
import { NOTHING_OPEN, type CallOptions, type OpenSource, type SourceId } from './engine/protocol';
import type { RowPatch } from '../present/rows/row';
import type { EngineApi } from './engine/services';
import type { LogPlace, Subject } from '../present/subject';
import { messageOf, UserError } from '../model/error';
import { EngineProcess } from './engine-process';
import { showLoginPrompt } from './sources/login-prompt';
import { plainNotice } from './plain-text';

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  else token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** What every feature of the editor is given. */
export class Refloat {
  /** The services of app/engine/services.ts. The first call starts the engine's process. */
  readonly engine: EngineApi;
  /** Absent while nothing is open. */
  source?: OpenSource;
  /** How many findings are errors or warnings. */
  alarms = 0;

  private readonly changes = new vscode.EventEmitter<void>();
  private readonly patches = new vscode.EventEmitter<RowPatch[]>();
  private readonly crashes = new vscode.EventEmitter<string>();
  /** After each diagnosis, and when the source is replaced. In a busy fleet that is many times a second. */
  readonly onDidChange = this.changes.event;
  readonly onDidPatchRows = this.patches.event;
  readonly onDidCrash = this.crashes.event;

  private readonly process: EngineProcess;
  private output?: vscode.OutputChannel;

  constructor(readonly context: vscode.ExtensionContext) {
    this.process = new EngineProcess(context.asAbsolutePath('dist/lib/engine.mjs'), {
      onEvent: (event) => {
        if (event.name === 'rows') this.patches.fire(event.payload);
        else if (event.name === 'login') void showLoginPrompt(event.payload);
        else this.change(event.payload.source, event.payload.alarms);
      },
      onCrash: (reason) => {
        this.change(undefined, 0);
        this.crashes.fire(reason);
      },
      onOutput: (text) => this.log(text.trimEnd()),
    });
    this.engine = this.process.api;
    this.own(this.process, this.changes, this.patches, this.crashes, { dispose: () => this.output?.dispose() });
  }

  get enginePid(): number | undefined {
    return this.process.pid;
  }

  /** For what makes no sense without an open source. */
  sourceId(): SourceId {
    if (!this.source) throw new UserError(NOTHING_OPEN);
    return { key: this.source.key, name: this.source.name };
  }

  isOpen(source: SourceId | undefined): boolean {
    return source !== undefined && source.key === this.source?.key;
  }

  /** Disposes of these when the extension ends. */
  own(...disposables: vscode.Disposable[]): void {
    this.context.subscriptions.push(...disposables);
  }

  /** Registers a command whose failure is shown to the user. */
  command<Arguments extends unknown[]>(id: string, run: (...args: Arguments) => unknown): void {
    this.own(
      vscode.commands.registerCommand(id, async (...args: Arguments) => {
        try {
          return await run(...args);
        } catch (error) {
          return this.showError(error);
        }
      }),
    );
  }

  showError(error: unknown): void {
    if (error instanceof vscode.CancellationError) return;
    if (error instanceof Error && !(error instanceof UserError)) this.log(error.stack ?? error.message);
    void vscode.window.showErrorMessage(plainNotice(messageOf(error)));
  }

  log(text: string): void {
    (this.output ??= vscode.window.createOutputChannel('Refloat')).appendLine(text);
  }

  /** Runs a call under a notification with a Cancel button. A failure after Cancel is a `CancellationError`. */
  async withProgress<Result>(title: string, run: (options: Required<CallOptions>) => Promise<Result>): Promise<Result> {
    const options = { location: vscode.ProgressLocation.Notification, title: plainNotice(title), cancellable: true };
    return vscode.window.withProgress(options, (progress, token) =>
      run({
        signal: signalOf(token),
        onProgress: (message) => progress.report({ message: plainNotice(message) }),
      }).catch((error: unknown) => {
        throw token.isCancellationRequested ? new vscode.CancellationError() : error;
      }),
    );
  }

  /** Shows the object's YAML, at `subject.field` if there is one. */
  async openObject(subject: Subject, options?: vscode.TextDocumentShowOptions): Promise<void> {
    await vscode.commands.executeCommand('refloat.openObject', subject, options);
  }

  async openLog(place: LogPlace, options?: vscode.TextDocumentShowOptions): Promise<void> {
    await vscode.commands.executeCommand('refloat.openLog', place, options);
  }

  private change(source: OpenSource | undefined, alarms: number): void {
    this.source = source;
    this.alarms = alarms;
    this.changes.fire();
  }
}
