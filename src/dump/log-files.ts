import { LogReader, eachLine, readExcerpt, type Excerpt } from '../logs/read';
import { isUnread } from '../logs/unread';
import { UserError } from '../model/error';
import type { LogId } from '../model/log';
import type { Store } from '../model/store';
import { eachFileIn } from './archive';
import type { TimeMark } from './clock';
import type { DumpFile } from './file';
import type { LogPlace } from './formats/place';
import { OverLimit, type Limits } from './limits';
import { problemOf, type Problem } from './problem';
import { identifyLog } from './log-identity';
import { lastTimes, logMark, tailTimes, yearHorizon, type LogEnd } from './log-times';

/** A log that has been seen and not read. */
export interface LogFile {
  path: string;
  place: LogPlace;
  /** The file itself, or the archive that holds it: where to find it again. */
  outermost: DumpFile;
}

const POD = { group: '', kind: 'Pod' };
/** `kubectl cluster-info dump` joins the logs of containers between such lines. */
const SECTION = /^==== (START|END) logs for container (\S+) of pod ([^/\s]+)\/(\S+) ====$/;

/** A dump's logs. They are most of its bytes, so each is read only when the diagnosis asks for its Pod. */
export class LogFiles {
  private readonly files = new Map<string, LogFile>();
  private readonly unread = new Map<string, LogFile[]>();

  constructor(
    private readonly store: Store,
    private readonly limits: Limits,
    private readonly onProblem: (path: string, problem: Problem) => void,
  ) {}

  get size(): number {
    return this.files.size;
  }

  add(file: LogFile): void {
    this.files.set(file.path, file);
  }

  /** Call once the Pods are in the store. A log with no Pod there is read now, since nothing would ask for it. */
  async index(now: number | undefined): Promise<void> {
    const podless: LogFile[] = [];
    for (const file of this.files.values()) {
      const { id, hasPod } = identifyLog(file.place, this.store);
      const key = `${id.namespace}/${id.pod}`;
      if (hasPod) this.unread.set(key, [...(this.unread.get(key) ?? []), file]);
      else podless.push(file);
    }
    await this.read(podless, now);
  }

  async readPods(pods: readonly { namespace: string; pod: string }[], now: number | undefined): Promise<boolean> {
    const files = pods.flatMap(({ namespace, pod }) => {
      const found = this.unread.get(`${namespace}/${pod}`) ?? [];
      this.unread.delete(`${namespace}/${pod}`);
      return found;
    });
    await this.read(files, now);
    return files.length > 0;
  }

  /** What the ends of the logs say of the time. */
  async timeMark(newestInObjects: number): Promise<TimeMark> {
    const ends: LogEnd[] = [];
    const longEnded: LogFile[] = [];
    const pass = (files: readonly LogFile[], isWhole: boolean): Promise<void> => {
      const visit = async (file: DumpFile, head: Buffer): Promise<void> => {
        const seen = this.files.get(file.path);
        if (!seen) return;
        const { id, hasPod } = identifyLog(seen.place, this.store);
        const pod = this.store.get(POD, id.namespace, id.pod);
        const horizon = yearHorizon(newestInObjects, pod);
        const times = await (isWhole ? lastTimes(file.chunks(), horizon) : tailTimes(file, head, horizon));
        if (times) ends.push({ times, pod: hasPod && !id.previous ? pod : undefined });
        else longEnded.push(seen);
      };
      // A log that cannot be read becomes a gap when the diagnosis asks for it.
      return this.revisit(files, visit, () => {});
    };
    await pass([...this.files.values()], false);
    await pass(longEnded, true);
    return logMark(ends);
  }

  async excerpt(path: string, aroundLine?: number): Promise<Excerpt> {
    const file = this.files.get(path) ?? this.files.get(path.replace(/#[^#]*$/, ''));
    let excerpt: Excerpt | undefined;
    let detail = 'the dump has no such log';
    const visit = async (found: DumpFile): Promise<void> =>
      void (excerpt = await readExcerpt(found.chunks(), aroundLine));
    if (file) await this.revisit([file], visit, (_, error) => (detail = problemOf(error).detail));
    if (!excerpt) throw new UserError(`Cannot read ${path}: ${detail}.`);
    return excerpt;
  }

  private read(files: readonly LogFile[], now: number | undefined): Promise<void> {
    const visit = (file: DumpFile): Promise<void> => this.readOne(file, now);
    return this.revisit(files, visit, (path, error) => this.onProblem(path, problemOf(error)));
  }

  private async readOne(file: DumpFile, now: number | undefined): Promise<void> {
    const { place = {} } = this.files.get(file.path) ?? {};
    let line = 0;
    let open: { id: LogId; path: string; reader: LogReader } | undefined = place.joined
      ? undefined
      : { id: identifyLog(place, this.store).id, path: file.path, reader: new LogReader(now) };
    const close = (): void => {
      const records = open?.reader.end() ?? [];
      if (open && !isUnread(records)) this.store.putLog({ ...open.id, path: open.path, records });
      open = undefined;
    };
    const onLine = (text: string, isCut: boolean): void => {
      line += 1;
      if (isCut) this.onProblem(file.path, problemOf(new OverLimit('lineLength', this.limits), line));
      const [, edge, container = '', namespace = '', pod = ''] = (place.joined && SECTION.exec(text)) || [];
      if (!edge) return open?.reader.addLine(text);
      close();
      if (edge === 'END') return;
      const id = { namespace, pod, container, previous: false };
      open = { id, path: `${file.path}#${pod}:${container}`, reader: new LogReader(now, line) };
    };
    try {
      await eachLine(file.chunks(), onLine, this.limits.lineLength);
    } catch (error) {
      this.onProblem(file.path, problemOf(error, line + 1));
    }
    close();
  }

  /** One pass over each archive, however many of its logs are wanted. */
  private async revisit(
    files: readonly LogFile[],
    visit: (file: DumpFile, head: Buffer) => Promise<void>,
    onError: (path: string, error: unknown) => void,
  ): Promise<void> {
    const wanted = new Set<string>();
    for (const { path } of files)
      for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) wanted.add(path.slice(0, end));
    const visitor = { limits: this.limits, wants: (path: string) => wanted.has(path), visit, onError };
    for (const outermost of new Set(files.map((file) => file.outermost))) await eachFileIn(outermost, visitor);
  }
}
