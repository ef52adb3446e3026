import * as vscode from 'vscode';
import type { SourceId, Sourced } from '../model/source-id';
import { noLongerOpen, NOTHING_OPEN, type CallOptions, type OpenSource } from './engine/protocol';
import type { RowPatch } from '../present/rows/row';
import type { EngineApi } from './engine/services';
import type { LogPlace, Subject } from '../present/subject';
import { messageOf, UserError } from '../model/error';
import { EngineProcess } from './engine-process';
import { showLoginPrompt } from './sources/login-prompt';
import { plainLabel, plainNotice } from './plain-text';

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  else token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** What tells a source from its namesakes. */
export function placeOf({ origin }: OpenSource): string {
  return origin.type === 'cluster' ? `${origin.server} as ${origin.user}` : origin.paths.join(', ');
}

/** What every feature of the editor is given. */
export class Refloat {
  /** The services of engine/services.ts. The first call starts the engine's process. */
  readonly engine: EngineApi;
  /** Those that are open now. */
  sources: readonly OpenSource[] = [];

  private readonly changes = new vscode.EventEmitter<void>();
  private readonly patches = new vscode.EventEmitter<RowPatch[]>();
  private readonly crashes = new vscode.EventEmitter<string>();
  /** After each diagnosis, and when a source comes or goes. In a busy fleet that is many times a second. */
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
        else this.change(event.payload);
      },
      onCrash: (reason) => {
        this.change([]);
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

  /** How many findings are errors or warnings, in all sources. */
  get alarms(): number {
    return this.sources.reduce((sum, { alarms }) => sum + alarms, 0);
  }

  find(source: SourceId): OpenSource | undefined {
    return this.sources.find(({ key }) => key === source.key);
  }

  isOpen(source: SourceId): boolean {
    return this.find(source) !== undefined;
  }

  /** The only open source, or else the one that the user chooses. Backing out is a `CancellationError`. */
  async chooseSource(title = 'In which context or dump?'): Promise<SourceId> {
    if (this.sources.length === 0) throw new UserError(NOTHING_OPEN);
    const items = this.sources.map((source) => ({
      source: { key: source.key, name: source.name },
      label: plainLabel(source.name),
      description: plainLabel(placeOf(source)),
    }));
    const item =
      items.length > 1 ? await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true }) : items[0];
    if (!item) throw new vscode.CancellationError();
    return item.source;
  }

  /** A command's argument, with its source. No other source stands in for one that has been closed. */
  async sourced<Given extends { source?: SourceId }>(given: Given): Promise<Sourced<Given>> {
    const source = given.source ?? (await this.chooseSource());
    if (!this.isOpen(source)) throw new UserError(noLongerOpen(source));
    return { ...given, source };
  }

  /** For a choice in a list. With one source, its name would say nothing. */
  nameAmongMany(source: SourceId): string | undefined {
    return this.sources.length > 1 ? source.name : undefined;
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
  async openObject(subject: Sourced<Subject>, options?: vscode.TextDocumentShowOptions): Promise<void> {
    await vscode.commands.executeCommand('refloat.openObject', subject, options);
  }

  async openLog(place: Sourced<LogPlace>, options?: vscode.TextDocumentShowOptions): Promise<void> {
    await vscode.commands.executeCommand('refloat.openLog', place, options);
  }

  private change(sources: readonly OpenSource[]): void {
    this.sources = sources;
    this.changes.fire();
  }
}
