import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { SourceRequest } from '../../model/session';
import { messageOf, UserError } from '../../model/error';
import { packFolders, warnOfProblems } from '../packs/folders';
import type { Refloat } from '../refloat';

/** A source that is being opened, or that failed. */
export interface Attempt {
  name: string;
  error?: string;
}

/** A source as the user asked for it. */
export interface AskedSource {
  name: string;
  request: SourceRequest;
}

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new UserError(
    'A kubeconfig can run programs, so Refloat connects only from a trusted workspace. Trust this one, or open a dump.',
  );
}

/** Opens one source after another. The latest request wins. */
export class SourceSwitch {
  attempt?: Attempt;
  private last?: AskedSource;
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;

  constructor(private readonly refloat: Refloat) {
    refloat.own(
      this.changes,
      refloat.onDidCrash((error) => this.show(this.last && { name: this.last.name, error })),
    );
  }

  get hasSource(): boolean {
    return this.last !== undefined;
  }

  get asked(): AskedSource | undefined {
    return this.last;
  }

  /** Resolves once the source is diagnosed, or has failed. */
  async open(name: string, request: SourceRequest): Promise<void> {
    if (request.type === 'cluster') requireTrust();
    const { engine } = this.refloat;
    const isAgain = isDeepStrictEqual(this.last?.request, request);
    const mine = (this.last = { name, request });
    const limits = { ...vscode.workspace.getConfiguration('refloat').get<Record<string, number>>('limits') };
    this.show({ name });
    try {
      await this.refloat.withProgress(`Reading ${name}`, async (options) => {
        await engine.source.open(
          { request, limits, packFolders: packFolders(), environment: { ...process.env } },
          options,
        );
        options.signal.throwIfAborted();
      });
      if (this.last === mine) this.show(undefined);
      warnOfProblems(await engine.packs.problems({ packFolders: packFolders() }), 'Refloat goes on without a pack.');
    } catch (error) {
      if (this.last !== mine) return;
      const isKept = isAgain && this.refloat.source !== undefined;
      if (error instanceof vscode.CancellationError) return isKept ? this.show(undefined) : await this.close();
      // A cluster that is kept says by itself whether it is stale, and stops saying so once it recovers.
      this.show(isKept && request.type === 'cluster' ? undefined : { name, error: messageOf(error) });
      throw error;
    }
  }

  async reopen(): Promise<void> {
    if (this.last) await this.open(this.last.name, this.last.request);
  }

  async close(): Promise<void> {
    this.last = undefined;
    this.show(undefined);
    if (this.refloat.enginePid) await this.refloat.engine.source.close();
  }

  private show(attempt: Attempt | undefined): void {
    this.attempt = attempt;
    this.changes.fire();
  }
}
