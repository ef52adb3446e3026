import { refOf } from '../model/object';
import type { Coverage } from '../model/snapshot';
import { ApiError, hasStatus, LinkError } from './errors';
import type { Link } from './link';
import { ListWatch, type Reading } from './list-watch';
import { objectsIn, type Scope } from './scope';
import { pause } from './timing';
import { backoff } from '../net/backoff';

/** `stale` was read and may have changed since; `failed` was never read whole. */
export type FeedState = 'loading' | 'current' | 'stale' | 'forbidden' | 'failed';

export interface FeedContext extends Reading {
  link: Link;
  follow: boolean;
  /** A feed's state, or its fault, has changed. */
  feedChanged(): void;
  /** Pauses grow with the number of feeds that take them, so that the load on the server stays level. */
  crowding: (reason: 'polling' | 'failing' | 'forbidden') => number;
}

const COVERAGE: Record<FeedState, Coverage | undefined> = {
  loading: undefined,
  current: 'complete',
  stale: 'stale',
  forbidden: 'forbidden',
  // Unlike a kind that nobody asked for, this one may hold trouble that goes unseen.
  failed: 'stale',
};
const TRIES = 3;

/** Keeps one scope of the store current, through every fault, and says when it is not. */
export class Feed {
  state: FeedState = 'loading';
  /** When the state began. */
  since = Date.now();
  /** Why it is not current. */
  error?: unknown;
  /** Off: it lists again at intervals. */
  mayWatch = true;
  private readonly source: ListWatch;
  private attempt = new AbortController();
  private stopped = false;
  private wasRead = false;
  private wasRefused = false;
  private failures = 0;
  private refusedWatches = 0;

  constructor(
    scope: Scope,
    private readonly context: FeedContext,
  ) {
    this.source = new ListWatch(scope, context);
    void this.run();
  }

  get scope(): Scope {
    return this.source.scope;
  }

  set scope(scope: Scope) {
    this.source.scope = scope;
  }

  /** Gives up the open connection. */
  interrupt(error: unknown): void {
    this.attempt.abort(error);
    if (this.state === 'current') this.become('stale', error);
  }

  stop(): void {
    this.stopped = true;
    this.attempt.abort();
  }

  /** Its objects stay: another feed may hold them. */
  withdraw(): void {
    this.stop();
    this.cover(undefined);
  }

  private async run(): Promise<void> {
    const { link, follow } = this.context;
    while (!this.stopped) {
      if (link.trouble) await link.verify();
      if (this.stopped || (link.trouble && !follow)) return;
      const { signal } = (this.attempt = new AbortController());
      try {
        return await (follow ? this.keepCurrent(signal) : this.list(signal));
      } catch (error) {
        if (this.stopped) return;
        await this.recover(signal.aborted ? signal.reason : error);
        if (!follow && this.state !== 'loading') return;
      }
    }
  }

  private async list(signal: AbortSignal): Promise<void> {
    await this.source.list(signal);
    this.become('current');
  }

  private async keepCurrent(signal: AbortSignal): Promise<never> {
    const { timing } = this.context.connection;
    if (!this.mayWatch || !this.source.canWatch()) await this.list(signal);
    for (;;) {
      if (!this.mayWatch || !this.source.canWatch() || !(await this.watch(signal))) {
        if (this.state !== 'current') await this.list(signal);
        this.failures = 0;
        await pause(timing.poll * this.context.crowding('polling'), signal);
        await this.list(signal);
      }
    }
  }

  /** False when the server will not let this scope be watched. */
  private async watch(signal: AbortSignal): Promise<boolean> {
    const { timing } = this.context.connection;
    const started = Date.now();
    // A proxy may hold back the answer until the first event. A list is then the quicker proof.
    const unanswered = () => {
      this.source.forgetPosition();
      this.attempt.abort(this.error);
    };
    const patience = timing.probe + 5 * this.context.link.latency;
    let timer = this.state === 'current' ? undefined : setTimeout(unanswered, patience);
    try {
      await this.source.watch(signal, () => {
        clearTimeout(timer);
        this.refusedWatches = 0;
        // An expired position is refused inside the 200, a moment later.
        timer = setTimeout(() => signal.aborted || this.trust(), timing.resume);
      });
    } catch (error) {
      if (error instanceof LinkError && error.failure === 'silent') this.context.link.distrust(error);
      const isRefusal = error instanceof ApiError && !hasStatus(error, 404, 410);
      if (!isRefusal || (!hasStatus(error, 403, 405) && ++this.refusedWatches < TRIES)) throw error;
      // The list shows whether the right to read has gone too.
      await this.list(signal);
      return false;
    } finally {
      clearTimeout(timer);
    }
    if (Date.now() - started < timing.resume) throw new LinkError('network', 'The server ends each watch at once.');
    await pause(Math.max(0, started + timing.shortestWatch - Date.now()), signal);
    return true;
  }

  private trust(): void {
    this.failures = 0;
    this.become('current');
  }

  private async recover(error: unknown): Promise<void> {
    const { link, connection, follow, store, crowding } = this.context;
    const { retry, retryMax, forbiddenMax } = connection.timing;
    const forbidden = hasStatus(error, 403);
    if (hasStatus(error, 403, 404, 410)) this.source.forgetPosition();
    if (forbidden && this.state !== 'forbidden')
      for (const object of objectsIn(store, this.scope)) store.remove(refOf(object));
    if (forbidden) this.become('forbidden', error);
    else if (this.state === 'current' || this.state === 'stale') this.become('stale', error);

    const mayBeTheLink = !(error instanceof ApiError) || error.status === 429 || error.status > 500;
    const outage = mayBeTheLink && (await link.verify());
    // On a link that keeps failing, a single read must still come to an end.
    this.failures = outage && follow ? 1 : this.failures + 1;
    if (this.failures >= TRIES && (this.state === 'loading' || this.state === 'failed')) this.become('failed', error);
    if (this.stopped || (!follow && this.state !== 'loading')) return;

    const longest = forbidden ? forbiddenMax * crowding('forbidden') : retryMax * crowding('failing');
    // Rights that were never there are not about to come; a restarted server denies for a moment what it will allow.
    const first = forbidden && !this.wasRead ? longest : retry;
    const asked = error instanceof ApiError ? (error.retryAfter ?? 0) : 0;
    const wait = Math.max(asked, backoff(this.failures, first, longest));
    await pause(wait, (this.attempt = new AbortController()).signal);
  }

  private become(state: FeedState, error?: unknown): void {
    if (this.stopped || (state === this.state && error === this.error)) return;
    if (state !== this.state) this.since = Date.now();
    this.wasRead ||= state === 'current';
    [this.state, this.error] = [state, error];
    this.cover(COVERAGE[state]);
    this.context.feedChanged();
  }

  private cover(coverage: Coverage | undefined): void {
    const { resource, namespace, name, having } = this.scope;
    const { store } = this.context;
    if (!having) return store.cover(resource, namespace, coverage, name);
    // Those that a field selects prove nothing about what is missing. A refusal still holds for the whole kind.
    const isRefused = coverage === 'forbidden';
    if (isRefused || this.wasRefused) store.cover(resource, undefined, isRefused ? coverage : undefined);
    this.wasRefused = isRefused;
  }
}
