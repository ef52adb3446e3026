import { setMaxListeners } from 'node:events';
import { messageOf, UserError } from '../model/error';
import type { Connection } from './connection';
import type { Discovery } from './discovery';
import { ApiError, LinkError } from './errors';
import { pause } from './timing';
import { backoff } from '../net/backoff';

export interface LinkEvents {
  discovered(discovery: Discovery): void;
  /** The open connections can no longer be trusted. */
  broken(error: unknown): void;
  changed(): void;
}

/** Why the server as a whole cannot be read. */
export function unreachable(error: unknown, { server, context, user }: Connection): UserError {
  if (error instanceof UserError) return error;
  const where = `${server} (context ${context})`;
  if (!(error instanceof ApiError)) return new UserError(`Cannot read ${where}: ${messageOf(error)}`);
  const advice =
    error.status === 403
      ? `Log in: ${user} may not even see which APIs it serves.`
      : error.status === 429 || error.status >= 503
        ? 'It is overloaded or starting: try again soon.'
        : "Check that this is the API server's address.";
  return new UserError(`${where} answered ${error.status}: ${error.message}. ${advice}`);
}

/** Whether the server answers at all. While it does not, every reader waits here, and one probe asks for them all. */
export class Link {
  trouble?: { since: number; error: UserError };
  /** Of the last probe that was answered. */
  latency = 0;
  private verifying?: Promise<boolean>;
  private round?: AbortController;
  private closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly follow: boolean,
    private readonly events: LinkEvents,
  ) {}

  /** The outage has lasted too long to hold a caller any longer. */
  isLost(): boolean {
    return this.trouble !== undefined && Date.now() - this.trouble.since >= this.connection.timing.outage;
  }

  /** Resolves once the server answers, to whether there was an outage. If not following, also once it is lost. */
  verify(): Promise<boolean> {
    this.verifying ??= this.probeUntilAnswered().finally(() => (this.verifying = undefined));
    return this.verifying;
  }

  /** What silenced one connection has likely silenced those beside it. */
  distrust(error: LinkError): void {
    this.connection.dropIdleSockets();
    this.events.broken(error);
  }

  close(): void {
    this.closed = true;
    this.round?.abort();
  }

  // Probes overlap: one that was sent into a dead link is never answered, even after the link is back.
  private async probeUntilAnswered(): Promise<boolean> {
    const { connection } = this;
    const round = (this.round = new AbortController());
    setMaxListeners(0, round.signal);
    let [outage, notBefore] = [false, 0];

    const probe = async (overtook: boolean) => {
      const sentAt = Date.now();
      const discovery = await connection.discover(round.signal);
      this.latency = Date.now() - sentAt;
      // The earlier probe may only have lost a packet, which is no reason to give up every connection.
      if (overtook && !outage) await pause(connection.timing.probe, round.signal);
      if (round.signal.aborted) return;
      round.abort();
      if (overtook && !outage) this.events.broken(new LinkError('silent', `The link to ${connection.server} stalled.`));
      outage ||= overtook;
      this.trouble = undefined;
      this.events.discovered(discovery);
      if (outage) this.events.changed();
    };
    const failed = (error: unknown) => {
      if (round.signal.aborted) return;
      if (error instanceof ApiError) notBefore = Date.now() + (error.retryAfter ?? 0);
      this.trouble = { since: this.trouble?.since ?? Date.now(), error: unreachable(error, connection) };
      if (!outage) this.events.broken(this.trouble.error);
      outage = true;
      this.events.changed();
    };

    for (let sent = 0; !round.signal.aborted && !this.closed && (this.follow || !this.isLost()); sent++) {
      if (sent > 0) connection.dropIdleSockets();
      probe(sent > 0).catch(failed);
      await pause(backoff(1, connection.timing.probe), round.signal);
      await pause(Math.max(0, notBefore - Date.now()), round.signal);
    }
    if (!round.signal.aborted) this.events.changed();
    round.abort();
    return outage;
  }
}
