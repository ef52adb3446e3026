import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { SourceRequest } from '../../model/session';
import { messageOf, UserError } from '../../model/error';
import type { CallOptions, OpenSource } from '../engine/protocol';
import { packFolders, warnOfProblems } from '../packs/folders';
import type { Refloat } from '../refloat';
import { distinctName, entryId, type Entry } from './entry';
import { storedGuestChoices } from './guest-choices';

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new UserError(
    'A kubeconfig can run programs, so Refloat connects only from a trusted workspace. Trust this one, or open a dump.',
  );
}

export function limitsSetting(): Record<string, number> {
  return { ...vscode.workspace.getConfiguration('refloat').get<Record<string, number>>('limits') };
}

/** The contexts and dumps of the tree. Each is opened, fails and is closed by itself. */
export class SourceList {
  entries: readonly Entry[] = [];
  /** Of each entry, the latest request, which wins. */
  private readonly attempts = new WeakMap<Entry, object>();
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;

  constructor(private readonly refloat: Refloat) {
    refloat.own(
      this.changes,
      refloat.onDidCrash((error) => this.wanted.forEach((entry) => this.set(entry, 'failed', error))),
    );
  }

  get isFleet(): boolean {
    return this.entries.length > 1;
  }

  /** Those that the user has asked to read. */
  get wanted(): Entry[] {
    return this.entries.filter(({ state }) => state !== 'idle');
  }

  sourceOf({ id }: Entry): OpenSource | undefined {
    return this.refloat.sources.find(({ entry }) => entry === id);
  }

  /** Lists a source, and does not open it. */
  add(request: SourceRequest, name?: string): Entry {
    const id = entryId(request);
    const known = this.entries.find((entry) => entry.id === id);
    if (known) return known;
    const taken = this.entries.map((entry) => entry.name);
    const entry: Entry = { id, name: name ?? distinctName(request, taken), request, state: 'idle' };
    this.entries = [...this.entries, entry];
    void this.changed();
    return entry;
  }

  /** Opens a source in place of a lone one, or beside several. Resolves once it is diagnosed, and rejects if it fails. */
  async show(request: SourceRequest): Promise<void> {
    if (request.type === 'cluster') requireTrust();
    const id = entryId(request);
    const isNew = this.entries.every((entry) => entry.id !== id);
    if (isNew && !this.isFleet) void this.remove(this.entries);
    const entry = this.add(request);
    await this.openWithProgress(entry, request, () => (isNew ? this.remove([entry]) : this.disconnect([entry])));
  }

  /** Side by side. Resolves once each is diagnosed or has failed. Among several, a failure is only a row. */
  async connect(entries: readonly Entry[]): Promise<void> {
    if (entries.some(({ request }) => request.type === 'cluster')) requireTrust();
    const [only] = entries;
    if (only && entries.length === 1) return this.openWithProgress(only, only.request, () => this.disconnect([only]));
    await Promise.allSettled(entries.map((entry) => this.open(entry, entry.request)));
    if (only) await this.warnOfPacks();
  }

  async disconnect(entries: readonly Entry[]): Promise<void> {
    const { engine, enginePid } = this.refloat;
    const closings = entries.map(async (entry) => {
      this.attempts.delete(entry);
      this.set(entry, 'idle');
      if (enginePid) await engine.source.close(entry.id);
    });
    await Promise.allSettled(closings);
  }

  async remove(entries: readonly Entry[]): Promise<void> {
    const closed = this.disconnect(entries);
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
    await Promise.all([closed, this.changed()]);
  }

  private async openWithProgress(entry: Entry, request: SourceRequest, onCancel: () => Promise<void>): Promise<void> {
    try {
      await this.refloat.withProgress(`Reading ${entry.name}`, (options) => this.open(entry, request, options));
      await this.warnOfPacks();
    } catch (error) {
      if (!(error instanceof vscode.CancellationError)) throw error;
      if (entry.state === 'failed') await onCancel();
    }
  }

  private async open(entry: Entry, request: SourceRequest, options: CallOptions = {}): Promise<void> {
    const { engine } = this.refloat;
    const isAgain = isDeepStrictEqual(entry.request, request);
    const attempt = {};
    this.attempts.set(entry, attempt);
    entry.request = request;
    this.set(entry, 'opening');
    const settings = { limits: limitsSetting(), packFolders: packFolders(), environment: { ...process.env } };
    const guestServers = storedGuestChoices(this.refloat).flatMap(({ context, server }) =>
      request.type === 'cluster' && request.context === context ? server : [],
    );
    try {
      void this.arrange();
      await engine.source.open({ entry: entry.id, name: entry.name, request, guestServers, ...settings }, options);
      options.signal?.throwIfAborted();
      if (this.attempts.get(entry) === attempt) this.set(entry, 'open');
    } catch (error) {
      if (this.attempts.get(entry) !== attempt) return;
      const isKept = isAgain && this.sourceOf(entry) !== undefined;
      // A cluster that is kept says by itself whether it is stale, and stops saying so once it recovers.
      if (isKept && (request.type === 'cluster' || options.signal?.aborted)) this.set(entry, 'open');
      else this.set(entry, 'failed', messageOf(error));
      throw error;
    }
  }

  private async warnOfPacks(): Promise<void> {
    const problems = await this.refloat.engine.packs.problems({ packFolders: packFolders() });
    warnOfProblems(problems, 'Refloat goes on without a pack.');
  }

  private set(entry: Entry, state: Entry['state'], error?: string): void {
    Object.assign(entry, { state, error });
    this.changes.fire();
  }

  private async changed(): Promise<void> {
    this.changes.fire();
    if (this.refloat.enginePid) await this.arrange();
  }

  private arrange(): Promise<void> {
    // It fails only if the engine stops, which the rows then say.
    return this.refloat.engine.tree.arrange(this.isFleet).catch(() => undefined);
  }
}
