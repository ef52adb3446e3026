import { keyOf, type KubeObject } from '../model/object';
import { decodeText } from '../text/input';
import { eachFileIn } from './archive';
import { CAPTURE_FILE, capturedSites, isCapture } from './capture';
import { contentOf } from './content';
import { DiskFile, wholeOf, type DumpFile } from './file';
import { startWalk, type FolderEntry } from './folder';
import { alertMarks, isAlerts } from './formats/alerts';
import { joinedLogPlace, LOG_HEADING, withoutLogs } from './formats/cluster-info';
import { guestOf } from './formats/hypershift';
import { parseTimestampFile } from './formats/inspect';
import type { LogPlace, Note, Place } from './formats/place';
import type { Input } from './inputs';
import { jsonDocuments } from './json-documents';
import { isIrrelevant, placeOf } from './layout';
import { changeOf, isAnother } from './likeness';
import type { Limits } from './limits';
import { readOutputs, type Output } from './objects';
import { Part } from './part';
import { cutShort, problemOf, type Problem } from './problem';
import { folderBatches } from './read-ahead';

const OBJECT_FILE = /\.(?:ya?ml|json)(?:\.gz)?$/i;
const ARCHIVE_FILE = /\.(?:tar|tgz|zip|tar\.\w+)$/i;
const ERROR_FILE = /(?:^|[/_-])errors?\.json$/;

const NOT_OBJECTS = {
  table: 'it is a table or a description. Collect the objects with -o yaml or -o json',
  binary: 'it is not text',
};

/** A file that has been come upon. */
interface Found {
  path: string;
  place: Place;
  guest: string | undefined;
  /** The user gave its very path. */
  isNamed: boolean;
  /** Nothing in its start looks like an object. */
  isDoubtful?: boolean;
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** One file may hold the answers of several clusters, or of one at several times. Each begins by contradicting the last. */
function runsOf(outputs: readonly Output[]): Output[][] {
  const runs: Output[][] = [[]];
  const seen = new Map<string, KubeObject>();
  for (const output of outputs) {
    const contradicts = output.objects.some(({ object }) => {
      const copy = seen.get(keyOf(object));
      return copy && (isAnother(copy, object) || (output.isWholeList && changeOf(copy, object) !== 0));
    });
    if (contradicts) {
      runs.push([]);
      seen.clear();
    }
    for (const { object } of output.objects) seen.set(keyOf(object), object);
    runs.at(-1)?.push(output);
  }
  return runs;
}

/** Sorts the files of a dump into parts: objects are parsed, and logs are noted for later. */
export class Intake {
  readonly parts: Part[] = [];
  private readonly byPath = new Map<string, Part>();
  private readonly collections = new Set<string>();

  constructor(
    private readonly limits: Limits,
    private readonly pace: () => Promise<void> | undefined,
  ) {}

  async take({ root, file }: Input): Promise<void> {
    const inside = (path: string): string => path.slice(root.length);
    const find = (path: string): Found => {
      const place = placeOf(path);
      if (place.collection !== undefined) this.collections.add(place.collection);
      return { path, place, guest: guestOf(inside(path)), isNamed: path === root };
    };
    const open = (outermost: DumpFile): Promise<void> =>
      eachFileIn(outermost, {
        limits: this.limits,
        wants: (path) => !isIrrelevant(inside(path)),
        visit: (each, head) => this.takeFile(find(each.path), each, head, outermost),
        onError: (path, error) => this.addProblem(find(path), problemOf(error)),
      });
    if (file) return open(file);
    for await (const batch of folderBatches(startWalk(root, this.limits.fileSize))) {
      await this.pace();
      for (const entry of batch) {
        const found = find(entry.path);
        try {
          if (entry.problem) this.addProblem(found, entry.problem);
          else if (!this.takeByPlace(found, entry)) await open(new DiskFile(entry.path));
        } catch (error) {
          this.addProblem(found, problemOf(error));
        }
      }
    }
  }

  /** The short way for most of a folder: a small file of objects has been read, and a log is not opened yet. */
  private takeByPlace(found: Found, { path, text }: FolderEntry): boolean {
    if (text !== undefined) this.takeText(found, text);
    else if (found.place.log?.namespace) this.addLog(found, found.place.log, new DiskFile(path));
    else return false;
    return true;
  }

  private newPart(path: string, guest: string | undefined): Part {
    const part = new Part(path, guest);
    this.parts.push(part);
    return part;
  }

  private partOf({ path, place, guest }: Found): Part {
    const home = place.root ?? path;
    const part = this.byPath.get(home) ?? this.newPart(home, guest);
    this.byPath.set(home, part);
    return part;
  }

  /** Collectors keep the output of any command in folders of their own. Ask only once every file has been seen. */
  private isCollectorsOwn({ path, place, isNamed }: Found): boolean {
    if (isNamed || place.shelf) return false;
    for (let folder = folderOf(folderOf(path)); folder; folder = folderOf(folder))
      if (this.collections.has(folder)) return true;
    return false;
  }

  private addProblem(found: Found, problem: Problem, part = this.partOf(found)): void {
    part.isDamaged = true;
    part.hold((site) => {
      if (!found.isDoubtful || !this.isCollectorsOwn(found)) site.addProblem(found.path, found.place, problem);
    });
  }

  private addLog(found: Found, place: LogPlace, outermost: DumpFile): void {
    const part = this.partOf(found);
    part.hasLogs = true;
    part.hold((site) => site.addLog({ path: found.path, place, outermost }, found.place));
  }

  private addNotes(found: Found, notes: readonly Note[]): void {
    if (notes.length > 0) this.partOf(found).hold((site) => notes.forEach((note) => site.addNote(found.path, note)));
  }

  private async takeFile(found: Found, file: DumpFile, head: Buffer, outermost: DumpFile): Promise<void> {
    await this.pace();
    const { path, place } = found;
    const whole = async (): Promise<string> => decodeText(await wholeOf(file, this.limits));
    if (place.mark) this.addNotes(found, [{ type: 'time', mark: place.mark }]);
    if (place.notes) return this.addNotes(found, place.notes(await whole()));
    if (place.shelf && head.length > 0) return this.takeObjects(found, file, outermost);
    if (place.log?.namespace) return this.addLog(found, place.log, outermost);
    const start = decodeText(head);
    if (path.endsWith('/timestamp')) return this.takeTimestamp(found, start);
    if (start.startsWith(LOG_HEADING)) return this.addLog(found, joinedLogPlace(path), outermost);
    if (isAlerts(start))
      return this.addNotes(
        found,
        alertMarks(await whole()).map((mark) => ({ type: 'time', mark })),
      );
    const content = isCapture(start) ? 'objects' : contentOf(start);
    if (content === 'objects') return this.takeObjects(found, file, outermost);
    const stem = path.slice(path.lastIndexOf('/') + 1).replace(/(?:\.(?:txt|json|out|gz))+$/, '');
    if (content === 'log' || (place.log && content !== 'table'))
      return this.addLog(found, place.log ?? { stem }, outermost);

    const isExpected = found.isNamed || ARCHIVE_FILE.test(path) || (OBJECT_FILE.test(path) && !ERROR_FILE.test(path));
    // A tar of nothing is all zeros.
    const doubted = { ...found, isDoubtful: !ARCHIVE_FILE.test(path) || head.every((byte) => byte === 0) };
    if (!isExpected && content === 'table')
      this.partOf(found).hold((site) =>
        site.passOver({ path, what: 'a table or a description', mayHideTrouble: !this.isCollectorsOwn(found) }),
      );
    else if (!isExpected && !(place.repair && start.startsWith('{'))) return;
    else if (content !== 'other') this.addProblem(doubted, { reason: 'unreadable', detail: NOT_OBJECTS[content] });
    else if (start.trim() === '') this.addProblem(doubted, { reason: 'cut-short', detail: 'it is empty', line: 1 });
    else if (ARCHIVE_FILE.test(path)) this.addProblem(found, { reason: 'unreadable', detail: 'it is not an archive' });
    else await this.takeObjects(doubted, file, outermost);
  }

  private takeTimestamp(found: Found, text: string): void {
    const now = parseTimestampFile(text);
    if (now === undefined) return;
    const part = this.partOf(found);
    this.collections.add(folderOf(found.path));
    part.role = 'timestamp';
    part.takenAt = now;
    part.hold((site) => site.stateTime({ now, source: 'recorded', basis: 'the timestamp file' }));
  }

  private async takeObjects(found: Found, file: DumpFile, outermost: DumpFile): Promise<void> {
    let failure: Problem | undefined;
    const text = decodeText(await wholeOf(file, this.limits, (error) => (failure = problemOf(error))));
    if (isCapture(text.slice(0, 100))) return this.takeCapture(found, text);
    // Without --output-directory, `kubectl cluster-info dump` prints logs between its lists.
    const hasLogs = text.includes(`\n${LOG_HEADING}`);
    if (hasLogs) this.addLog(found, { joined: true }, outermost);
    this.takeText(found, hasLogs ? withoutLogs(text) : text, failure);
  }

  private takeText(found: Found, text: string, failure?: Problem): void {
    const { path, place } = found;
    const outputs = readOutputs(text, this.limits, place.repair);
    const last = outputs.at(-1);
    // `oc adm inspect` begins each file with `---` and an object, and ends it with a line break.
    const isUnfinished = (): boolean =>
      (text.startsWith('---\n') && !text.endsWith('\n')) ||
      (outputs.every(({ objects }) => objects.length === 0) && /^[-\s]*(?:$|apiVersion:)/.test(text));
    const cut = failure ?? (place.shelf && !last?.isWholeList && isUnfinished() ? cutShort() : undefined);
    if (cut && last?.problems.every(({ reason }) => reason === 'perhaps-cut') && !last.isWholeList) outputs.pop();
    const runs = outputs.length > 1 && place.root === undefined ? runsOf(outputs) : [outputs];
    for (const [index, run] of runs.entries()) {
      const part = index === 0 ? this.partOf(found) : this.newPart(path, found.guest);
      for (const { objects, isWholeList, problems } of run) {
        for (const { object } of objects) part.objects.push(object);
        part.isList ||= isWholeList || run.length > 1 || place.root !== undefined;
        for (const problem of problems) this.addProblem(found, problem, part);
      }
      part.hold((site) => site.addOutputs(path, place, run));
    }
    if (cut) this.addProblem(found, { ...cut, line: text.trimEnd().split('\n').length });
  }

  private takeCapture(found: Found, text: string): void {
    const [capture] = jsonDocuments(text, this.limits);
    const problem = capture?.problems[0];
    if (problem) return this.addProblem(found, problem);
    const path = found.path.endsWith(`/${CAPTURE_FILE}`) ? folderOf(found.path) : found.path;
    for (const { id, takenAt, objects, restore } of capturedSites(capture?.value)) {
      const part = this.newPart(path, id);
      Object.assign(part, { role: 'capture', takenAt, objects, isList: true } satisfies Partial<Part>);
      part.hold(restore);
    }
  }
}
