import pLimit from 'p-limit';
import type { Session } from '../model/session';
import type { Answer } from './answer';
import type { Call, Given, Tool } from './tool';

/** Opens at the first question, and stays open. If that fails, the next question tries again. */
export class KeptSession {
  private readonly reports: Call['reports'] = new Map();
  // A session holds one target's needs at a time, so questions take turns.
  private readonly inTurn = pLimit(1);
  private opening?: Promise<Session>;

  constructor(
    private readonly given: Given,
    readonly context?: string,
  ) {}

  open(): Promise<Session> {
    return (this.opening ??= this.given.open(this.context).catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  async ask(tool: Tool, input: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    const session = await this.open();
    return this.inTurn(() => {
      signal.throwIfAborted();
      return tool.answer(input, { session, given: this.given, reports: this.reports, signal });
    });
  }

  close(): void {
    this.opening?.then((session) => session.close()).catch(() => undefined);
  }
}
