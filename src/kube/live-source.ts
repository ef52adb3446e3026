import pLimit from 'p-limit';
import { messageOf, UserError } from '../model/error';
import { guestSiteId } from '../model/guest';
import type { Gap } from '../model/report';
import {
  needKey,
  type KindNames,
  type LinkState,
  type Need,
  type Source,
  type SourceOrigin,
  type Clock,
} from '../model/source';
import { Store } from '../model/store';
import type { KindSpec } from '../rules/pack';
import { optimiseLightly } from '../runtime/v8-flags';
import type { Connection } from './connection';
import type { Discovery } from './discovery';
import { ApiError, LinkError } from './errors';
import { FeedSet } from './feed-set';
import { deadApiGaps, scopeLabel } from './gaps';
import { Link, unreachable } from './link';
import { pause } from './timing';

export interface LiveOptions {
  kinds: readonly KindSpec[];
  /** The namespace in question. Others are still read where rights allow: its children and controllers live there. */
  namespace?: string;
  follow?: boolean;
  /** Long lists may come from the server's cache, which is a moment behind. */
  mayReadCache?: boolean;
  signal?: AbortSignal;
  afterClose?: () => void;
}

const REQUESTS_IN_FLIGHT = 8;
/** Planning the feeds costs as much as there are needs, and each feed that loads asks for it again. */
const REST = { perCost: 20, longest: 100 };

/** Closing the source leaves the connection open. */
export function openLive(connection: Connection, options: LiveOptions): Source {
  optimiseLightly();
  return new LiveSource(connection, options);
}

class LiveSource implements Source {
  readonly name: string;
  readonly origin: SourceOrigin;
  readonly snapshot = new Store();
  readonly loaded: Promise<void>;
  private readonly server: Link;
  private readonly feeds: FeedSet;
  private readonly closed = new AbortController();
  private readonly listeners = new Set<() => void>();
  private readonly waiting = new Set<() => void>();
  /** With the time at which each stopped being needed. */
  private readonly needs = new Map<string, { need: Need; until?: number }>();
  private gaps = new Map<string, Gap>();
  private discovery?: Discovery;
  private isLoaded = false;
  private isUpdateDue = false;
  private restUntil = 0;
  private announced = '';

  constructor(
    private readonly connection: Connection,
    private readonly options: LiveOptions,
  ) {
    const { context, server, user, kubeconfig, guest } = connection;
    const follow = options.follow ?? false;
    this.name = guest ? guestSiteId(guest.access.cluster) : context;
    this.origin = { type: 'cluster', context, server, user, kubeconfig, ...(guest && { guest }) };
    this.server = new Link(connection, follow, {
      discovered: (discovery) => {
        this.discovery = discovery;
        this.updateSoon();
      },
      broken: (error) => this.feeds.all().forEach((feed) => feed.interrupt(error)),
      changed: () => this.updateSoon(),
    });
    this.feeds = new FeedSet({
      connection,
      follow,
      store: this.snapshot,
      link: this.server,
      mayReadCache: options.mayReadCache ?? false,
      throttle: pLimit(REQUESTS_IN_FLIGHT),
      changed: () => this.announce(),
      feedChanged: () => this.updateSoon(),
      crowding: (reason) => this.feeds.crowding(reason),
    });
    if (options.signal?.aborted) this.close();
    options.signal?.addEventListener('abort', () => this.close(), { signal: this.closed.signal });
    this.loaded = this.load();
    this.loaded.catch(() => this.close());
  }

  clock(): Clock {
    return this.connection.clock();
  }

  link(): LinkState {
    const { trouble } = this.server;
    if (trouble) return { state: 'stale', since: trouble.since, reason: trouble.error.message };
    if (!this.isLoaded) return { state: 'loading' };
    const behind = this.feeds.all().find(({ state }) => state === 'stale');
    if (!behind) return { state: 'current' };
    return {
      state: 'stale',
      since: behind.since,
      reason: `Lost track of ${scopeLabel(behind.scope)}: ${messageOf(behind.error)}`,
    };
  }

  async satisfy(needs: readonly Need[]): Promise<void> {
    const until = this.options.follow ? Date.now() + this.connection.timing.linger : undefined;
    for (const entry of this.needs.values()) entry.until ??= until;
    for (const need of needs) this.needs.set(needKey(need), { need });
    await this.loaded;
    await this.settle();
  }

  kindNames(): readonly KindNames[] {
    return this.discovery?.resources() ?? [];
  }

  async logText(path: string, aroundLine?: number): Promise<{ firstLine: number; lines: string[] }> {
    for (const log of this.feeds.logFeeds()) {
      const excerpt = log.excerpt(path, aroundLine);
      if (excerpt) return excerpt;
    }
    throw new UserError(`The log ${path} is no longer held: its Pod is gone, or no finding needs it now.`);
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.closed.abort(this.options.signal?.reason);
    this.listeners.clear();
    this.server.close();
    for (const feed of [...this.feeds.all(), ...this.feeds.logFeeds()]) feed.stop();
    for (const wake of this.waiting) wake();
    this.options.afterClose?.();
  }

  private async load(): Promise<void> {
    this.discovery = await this.firstDiscovery();
    if (this.options.follow) void this.keepDiscovering();
    await this.settle();
    const { trouble } = this.server;
    if (trouble && this.snapshot.kinds().length === 0) throw trouble.error;
    this.isLoaded = true;
    this.announce();
  }

  /** A wrong address, certificate or login is reported at once. Only a busy server or a cut is worth a second try. */
  private async firstDiscovery(): Promise<Discovery> {
    const { connection, closed } = this;
    for (let tries = 1; ; tries++) {
      try {
        return await connection.discover(closed.signal);
      } catch (error) {
        closed.signal.throwIfAborted();
        const isBusy = error instanceof ApiError && (error.status === 429 || error.status >= 503);
        const wait = (isBusy && error.retryAfter) || connection.timing.retry * tries;
        const mayPass = isBusy ? tries < 5 : error instanceof LinkError && error.failure === 'network' && tries < 2;
        if (!mayPass || wait > connection.timing.outage) throw unreachable(error, connection);
        await pause(wait, closed.signal);
      }
    }
  }

  /** This is also the heartbeat. */
  private async keepDiscovering(): Promise<void> {
    while (!this.closed.signal.aborted) {
      await pause(this.connection.timing.discovery, this.closed.signal);
      await this.server.verify();
    }
  }

  private async settle(): Promise<void> {
    this.updateSoon();
    const isSettled = () => this.closed.signal.aborted || this.server.isLost() || !this.feeds.isLoading();
    while (this.isUpdateDue || !isSettled()) await new Promise<void>((wake) => this.waiting.add(wake));
    this.closed.signal.throwIfAborted();
  }

  private updateSoon(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    const run = (): void => {
      const started = performance.now();
      this.isUpdateDue = false;
      this.update();
      const ended = performance.now();
      if (this.options.follow) this.restUntil = ended + Math.min(REST.longest, REST.perCost * (ended - started));
    };
    const rest = this.restUntil - performance.now();
    if (rest > 0) setTimeout(run, rest);
    else setImmediate(run);
  }

  private update(): void {
    const { discovery, connection } = this;
    if (discovery && !this.closed.signal.aborted) {
      for (const [key, { until = Infinity }] of this.needs) if (until <= Date.now()) this.needs.delete(key);
      const { kinds, namespace } = this.options;
      const needs = [...this.needs.values()].map(({ need }) => need);
      this.feeds.reconcile(discovery, {
        kinds,
        needs,
        namespace,
        fallback: namespace ?? connection.namespace ?? 'default',
      });
      this.publishGaps(discovery);
      this.announce();
    }
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }

  private publishGaps(discovery: Discovery): void {
    const { trouble } = this.server;
    const ofLink = trouble ? [{ reason: 'stale', message: trouble.error.message, hidesClusters: true }] : [];
    const all = [...ofLink, ...this.feeds.gaps(), ...deadApiGaps(discovery, this.options.kinds)];
    const gaps = new Map(all.map((gap) => [gap.message, gap]));
    for (const message of this.gaps.keys()) if (!gaps.has(message)) this.snapshot.setGap(message, undefined);
    for (const [message, gap] of gaps) if (!this.gaps.has(message)) this.snapshot.setGap(message, gap);
    this.gaps = gaps;
  }

  private announce(): void {
    const state = `${this.snapshot.revision()} ${this.isLoaded}`;
    if (state === this.announced) return;
    this.announced = state;
    for (const listener of this.listeners) listener();
  }
}
