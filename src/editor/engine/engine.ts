import { Pacer } from '../../app/pacer';
import { countsOf } from '../../present/view/report';
import { UserError } from '../../model/error';
import type { Silence } from '../../model/report';
import type { Session } from '../../model/session';
import type { SourceId } from '../../model/source-id';
import { PackCache } from './packs';
import { noLongerOpen, NOTHING_OPEN, type EngineEvent } from './protocol';
import { keyOfSession } from './source-identity';

export interface HeldSource {
  entry: string;
  source: SourceId;
  session: Session;
  followsGuests: boolean;
}

/** What every service shares: the sources that are open, and the way to the editor. */
export class Engine {
  readonly packs = new PackCache();
  silences?: readonly Silence[];
  private readonly held = new Map<string, HeldSource>();
  private readonly listeners = new Set<() => void>();
  /** Each announcement works out the rows of all sources, so changes in several share one. */
  private readonly pacer = new Pacer(
    () => this.announce(),
    () => 1,
  );

  constructor(readonly emit: (event: EngineEvent) => void) {}

  /** By name, whichever answered first. */
  get sources(): HeldSource[] {
    return [...this.held.values()].sort((a, b) => a.source.name.localeCompare(b.source.name));
  }

  /** For a method that makes no sense without one. */
  someSources(): HeldSource[] {
    if (this.held.size === 0) throw new UserError(NOTHING_OPEN);
    return this.sources;
  }

  find({ key }: SourceId): Session | undefined {
    return this.sources.find(({ source }) => source.key === key)?.session;
  }

  /** A call may have crossed with the closing of its source. No other source ever stands in. */
  session(source: SourceId): Session {
    const session = this.find(source);
    if (!session) throw new UserError(noLongerOpen(source));
    return session;
  }

  /** Called after each diagnosis, and when a source comes or goes. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Closes the session that the entry had before. */
  hold(entry: string, name: string, session: Session, followsGuests = false): void {
    const before = this.held.get(entry)?.session;
    if (before !== session) {
      before?.close();
      session.onChange(() => (this.held.size > 1 ? this.pacer.request() : this.announce()));
    }
    this.held.set(entry, { entry, source: { key: keyOfSession(session), name }, session, followsGuests });
    this.announce();
  }

  release(entry: string): void {
    this.held.get(entry)?.session.close();
    if (this.held.delete(entry)) this.announce();
  }

  close(): void {
    this.pacer.stop();
    for (const { entry } of this.sources) this.release(entry);
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
    const payload = this.sources.map(({ source, session, ...rest }) => ({
      ...source,
      ...rest,
      origin: session.origin,
      link: session.link(),
      alarms: countsOf(session.report()).findings,
    }));
    this.emit({ type: 'event', name: 'change', payload });
  }
}
