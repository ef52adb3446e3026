import type { Excerpt } from '../logs/read';
import type { Snapshot } from '../model/snapshot';
import type { Clock, KindNames, LinkState, Need, Source, SourceOrigin } from '../model/source';
import { excerptOfRecords } from './capture';
import type { DumpSite } from './site';

/** Every object is in the snapshot from the start. Only logs wait until they are needed. */
export class DumpSource implements Source {
  readonly loaded = Promise.resolve();
  readonly snapshot: Snapshot;
  readonly origin: SourceOrigin;
  private readonly listeners = new Set<() => void>();
  private reading = Promise.resolve();

  constructor(
    readonly name: string,
    paths: readonly string[],
    private readonly site: DumpSite,
    private readonly takenAt: Clock,
  ) {
    this.snapshot = site.store;
    this.origin = { type: 'dump', paths: [...paths], capturedAt: takenAt.now };
  }

  link(): LinkState {
    return { state: 'current' };
  }

  clock(): Clock {
    return this.takenAt;
  }

  satisfy(needs: readonly Need[]): Promise<void> {
    const pods = needs.filter((need) => need.type === 'logs');
    // In turn, so that a second caller does not return while the first is still reading the log that both want.
    this.reading = this.reading.then(async () => {
      if (await this.site.logs.readPods(pods, this.site.logsEndBy)) for (const listener of this.listeners) listener();
    });
    return this.reading;
  }

  kindNames(): readonly KindNames[] {
    return this.site.kindNames();
  }

  async logText(path: string, aroundLine?: number): Promise<Excerpt> {
    const captured = this.site.capturedLogs.get(path);
    return captured ? excerptOfRecords(captured.records, aroundLine) : this.site.logs.excerpt(path, aroundLine);
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): void {
    this.listeners.clear();
  }
}
