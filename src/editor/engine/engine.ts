import { countsOf } from '../../present/view/report';
import { UserError } from '../../model/error';
import type { Silence } from '../../model/report';
import type { Session } from '../../model/session';
import { PackCache } from './packs';
import { NOTHING_OPEN, type EngineEvent, type SourceId } from './protocol';
import { keyOfSession } from './source-identity';

/** What every service shares: the source that the user selected, and the way to the editor. */
export class Engine {
  readonly packs = new PackCache();
  silences?: readonly Silence[];
  private selection?: Session;
  private stopListening?: () => void;
  private readonly listeners = new Set<() => void>();

  constructor(readonly emit: (event: EngineEvent) => void) {}

  get selected(): Session | undefined {
    return this.selection;
  }

  /** For a method that makes no sense without one. A call that names its source may have crossed with a change of it. */
  session(source?: SourceId): Session {
    if (!this.selection) throw new UserError(NOTHING_OPEN);
    if (source && source.key !== keyOfSession(this.selection)) throw new UserError(`${source.name} is no longer open.`);
    return this.selection;
  }

  /** Called after each diagnosis, and when the source is replaced. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Closes the session that was selected before. */
  select(selection: Session | undefined): void {
    this.stopListening?.();
    this.selection?.close();
    this.selection = selection;
    this.stopListening = selection?.onChange(() => this.announce());
    this.announce();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
    const session = this.selection;
    const source = session && {
      key: keyOfSession(session),
      name: session.name,
      origin: session.origin,
      link: session.link(),
    };
    const alarms = session ? countsOf(session.report()).findings : 0;
    this.emit({ type: 'event', name: 'change', payload: { source, alarms } });
  }
}
