import type { KubeObject } from '../model/object';
import type { DumpSite } from './site';

/**
 * Files that are surely of one cluster at one moment: one collector's layout, one site of a capture, or one file.
 * What they hold waits here until it is known which parts belong together.
 */
export class Part {
  readonly objects: KubeObject[] = [];
  /** When a timestamp file or a capture says that it was taken. */
  takenAt: number | undefined;
  role: 'files' | 'timestamp' | 'capture' = 'files';
  /** It was not asked for one object at a time. */
  isList = false;
  hasLogs = false;
  /** Some of it could not be read. */
  isDamaged = false;
  private readonly deliveries: ((site: DumpSite) => void)[] = [];

  constructor(
    readonly path: string,
    /** The other cluster that the layout itself says it is of. */
    readonly guest: string | undefined,
  ) {}

  hold(deliver: (site: DumpSite) => void): void {
    this.deliveries.push(deliver);
  }

  /** Keeps a place in the order of deliveries, for a file that is still being parsed. */
  reserve(): Pick<Part, 'hold'> {
    const later: ((site: DumpSite) => void)[] = [];
    this.hold((site) => later.forEach((deliver) => deliver(site)));
    return { hold: (deliver) => void later.push(deliver) };
  }

  deliverTo(site: DumpSite): void {
    for (const deliver of this.deliveries) deliver(site);
  }
}
