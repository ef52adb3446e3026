import { namespaceOf, uidOf, type KubeObject } from '../model/object';
import { decodeText } from '../text/input';
import { eachFileIn } from './archive';
import { CAPTURE_FILE, capturedSites, isCapture } from './capture';
import { contentOf } from './content';
import { dormantKindOf, mayLieDormant } from './dormant';
import {
  borrowBytes,
  borrowedChunks,
  DiskFile,
  limitedChunks,
  memoryFile,
  slicesOf,
  wholeOf,
  type DumpFile,
} from './file';
import { filesUnder } from './folder';
import { alertNotes, isAlerts } from './formats/alerts';
import { joinedLogPlace, LOG_HEADING } from './formats/cluster-info';
import { guestOf } from './formats/hypershift';
import { Installs } from './formats/install/install-files';
import { parseTimestampFile } from './formats/inspect';
import type { LogPlace, Note, Place } from './formats/place';
import { holdsPrintedText, isTranscript, readTranscript } from './formats/transcript';
import type { Input } from './inputs';
import { jsonDocuments } from './json-documents';
import { isIrrelevant, placeOf } from './layout';
import { versionOf } from './likeness';
import { MEBIBYTE, OverLimit, type Limits } from './limits';
import { contentsOf, readContents, runsOf, type Contents } from './object-file';
import { readOutputs } from './objects';
import { joinPages, Pager, type ReadPage } from './pages';
import { Parsers } from './parsers';
import { Part } from './part';
import { problemOf, type Problem } from './problem';

const OBJECT_FILE = /\.(?:ya?ml|json)(?:\.(?:gz|xz|bz2|zst))?$/i;
const ARCHIVE_FILE = /\.(?:tar|tgz|txz|tbz2?|tzst|zip|tar\.\w+)$/i;
const ERROR_FILE = /(?:^|[/_-])errors?\.json$/;

const NOT_OBJECTS = {
  table: 'it is a table or a description that Refloat cannot read. Collect the objects with -o yaml or -o json',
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

/** A collector's files and a program's log are what their places say, whatever they quote. */
function mayBePasted({ place, isNamed }: Found): boolean {
  return isNamed || (place.root === undefined && !place.log);
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A Pod's own file, which a must-gather writes beside the list that holds the same Pod. */
interface PodFile {
  found: Found;
  bytes: Bytes;
  slot: Slot;
}

/** Gives a file's bytes again, at once. */
type Bytes = () => Iterable<Buffer>;
type Slot = Pick<Part, 'hold'>;

/** What is kept in memory of a tar's logs, and of its files that are parsed late, to save a second pass over it. */
const KEPT_FROM_ARCHIVES = { logs: 192 * MEBIBYTE, objects: 192 * MEBIBYTE };

function isPodFile({ shelf }: Place): boolean {
  return shelf?.holds === 'one' && shelf.plural === 'pods' && shelf.group === '';
}

function isCopyOf(object: KubeObject | undefined, chunks: Iterable<Buffer>): boolean {
  const [start] = chunks;
  if (!object || !start?.includes(`\n  uid: ${uidOf(object)}\n`)) return false;
  return start.includes(`\n  resourceVersion: "${versionOf(object)}"\n`);
}

/** Sorts the files of a dump into parts: objects are parsed, and logs and dormant files are noted for later. */
export class Intake {
  readonly parts: Part[] = [];
  private readonly byPath = new Map<string, Part>();
  private readonly collections = new Set<string>();
  private readonly parsers: Parsers;
  private readonly installs: Installs;
  private readonly podFiles: PodFile[] = [];
  /** Those of whole lists, by part, namespace and name. */
  private readonly listedPods = new Map<string, KubeObject>();
  private readonly room = { ...KEPT_FROM_ARCHIVES };

  constructor(
    private readonly limits: Limits,
    private readonly pace: () => Promise<void> | undefined,
  ) {
    this.parsers = new Parsers(limits);
    this.installs = new Installs(limits);
  }

  async takeAll(inputs: readonly Input[]): Promise<void> {
    try {
      for (const input of inputs) await this.take(input);
      await this.parsers.finish();
      for (const file of this.podFiles) await this.takePodFile(file);
      await this.parsers.finish();
      this.installs.settle(this.parts);
    } finally {
      this.parsers.close();
    }
  }

  private async take({ root, file }: Input): Promise<void> {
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
    for (const { path, problem } of filesUnder(root)) {
      await this.pace();
      const found = find(path);
      const { shelf, log } = found.place;
      try {
        if (problem) this.addProblem(found, problem);
        else if (log?.namespace) this.addLog(found, log, new DiskFile(path));
        else await ((shelf && this.takeShelved(found)) ?? open(new DiskFile(path)));
      } catch (error) {
        this.addProblem(found, problemOf(error));
      }
    }
  }

  /** The short way for most of a folder: a plain file in a collector's layout. Nothing for any other. */
  private takeShelved(found: Found): Promise<void> | undefined {
    const { path, place } = found;
    if (place.root === undefined) return undefined;
    const { bytes, isAll } = borrowBytes(path);
    const size = isAll ? bytes.length : new DiskFile(path).size;
    if (size > this.limits.fileSize || bytes.includes(0)) return undefined;
    if (this.putOff(found, () => borrowedChunks(path), isAll ? [bytes] : undefined)) return Promise.resolve();
    return isAll ? this.takeShelvedText(found, decodeText(bytes)) : undefined;
  }

  /** Says whether the file can be parsed later, or perhaps never. */
  private putOff(found: Found, bytes: Bytes, inHand = bytes()): boolean {
    const { path, place } = found;
    const { shelf } = place;
    if (isPodFile(place)) return this.podFiles.push({ found, bytes, slot: this.partOf(found).reserve() }) > 0;
    const kind = shelf && dormantKindOf(shelf, inHand);
    if (!shelf || !kind) return false;
    const name = shelf.holds === 'one' ? path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.')) : undefined;
    this.partOf(found).hold((site) => {
      const read = (): void => {
        const late = new Part(path, found.guest);
        try {
          this.addContents(found, readContents(bytes(), place, this.limits), late);
        } catch (error) {
          this.addProblem(found, problemOf(error), late);
        }
        late.deliverTo(site);
      };
      site.addDormant(shelf, { kind, namespace: shelf.namespace, name, read });
    });
    return true;
  }

  private async takePodFile({ found, bytes, slot }: PodFile): Promise<void> {
    const { path, place } = found;
    const name = path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    await this.pace();
    try {
      const listed = this.listedPods.get(`${place.root}/${place.shelf?.namespace}/${name}`);
      if (listed && isCopyOf(listed, bytes())) return;
      await this.takeShelvedText(
        found,
        decodeText(Buffer.concat(Array.from(bytes(), (chunk) => Buffer.from(chunk)))),
        slot,
      );
    } catch (error) {
      this.addProblem(found, problemOf(error));
    }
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

  private addProblem(found: Found, problem: Problem, part = this.partOf(found), slot: Slot = part): void {
    part.isDamaged = true;
    slot.hold((site) => {
      if (!found.isDoubtful || !this.isCollectorsOwn(found)) site.addProblem(found.path, found.place, problem);
    });
  }

  private addLog(found: Found, place: LogPlace, outermost: DumpFile): void {
    const part = this.partOf(found);
    part.hasLogs = true;
    part.hold((site) => site.addLog({ path: found.path, place, outermost }, found.place));
  }

  private async takeLog(found: Found, place: LogPlace, file: DumpFile, outermost: DumpFile): Promise<void> {
    let bytes: Buffer | undefined;
    try {
      if (file.isPassing) bytes = await wholeOf(file, { ...this.limits, fileSize: this.room.logs });
    } catch (error) {
      // It is found in its archive again if the diagnosis asks for it, and only then is its damage a gap.
      if (error instanceof OverLimit && error.limit === 'expansion') throw error;
    }
    this.room.logs -= bytes?.length ?? 0;
    this.addLog(found, place, bytes ? memoryFile(found.path, bytes) : outermost);
  }

  private addNotes(found: Found, notes: readonly Note[]): void {
    if (notes.length > 0) this.partOf(found).hold((site) => notes.forEach((note) => site.addNote(found.path, note)));
  }

  private async takeFile(found: Found, file: DumpFile, head: Buffer, outermost: DumpFile): Promise<void> {
    await this.pace();
    const { path, place } = found;
    const whole = async (onCut?: () => void): Promise<string> => decodeText(await wholeOf(file, this.limits, onCut));
    if (place.mark) this.addNotes(found, [{ type: 'time', mark: place.mark }]);
    if (place.notes) return this.addNotes(found, place.notes(await whole()));
    if (place.shelf && head.length > 0) return this.takeObjects(found, file, outermost);
    if (place.log?.namespace) return this.takeLog(found, place.log, file, outermost);
    const start = decodeText(head);
    const rest = await this.installs.take(file, start, place.root === undefined);
    if (rest !== undefined) return rest.trim() === '' ? undefined : this.takeBesideInstall(found, rest);
    if (path.endsWith('/timestamp')) return this.takeTimestamp(found, start);
    if (start.startsWith(LOG_HEADING)) return this.takeLog(found, joinedLogPlace(path), file, outermost);
    if (isAlerts(start)) return this.addNotes(found, alertNotes(await whole()));
    if (isCapture(start)) return this.takeCapture(found, await whole(() => {}));
    if (mayBePasted(found) && isTranscript(start, this.limits)) return this.takeTranscript(found, await whole());
    const content = contentOf(start);
    if (content === 'objects') return this.takeObjects(found, file, outermost);
    const stem = path.slice(path.lastIndexOf('/') + 1).replace(/(?:\.(?:txt|json|out|gz|xz|bz2|zst))+$/, '');
    if (content === 'log' || (place.log && content !== 'table'))
      return this.takeLog(found, place.log ?? { stem }, file, outermost);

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

  private takeBesideInstall(found: Found, rest: string): void {
    if (isTranscript(rest, this.limits) || contentOf(rest) === 'objects') this.takeTranscript(found, rest);
  }

  private takeTranscript(found: Found, text: string): void {
    const { path } = found;
    const transcript = readTranscript(text, this.limits);
    const part = this.partOf(found);
    // Only these tell one cluster from another.
    for (const { object } of transcript.printed) if (uidOf(object)) part.objects.push(object);
    part.hold((site) => {
      if (this.isCollectorsOwn(found))
        return site.passOver({ path, what: 'a table or a description', mayHideTrouble: false });
      site.printed.add(path, transcript);
      for (const item of transcript.passedOver) site.passOver({ path, ...item });
    });
    if (transcript.rest.trim() !== '') this.takeText(found, transcript.rest);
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
    const { path, place } = found;
    let failure: Problem | undefined;
    const onCut = (error: unknown): void => void (failure = problemOf(error));
    let chunks: AsyncIterable<Buffer> | Iterable<Buffer> = limitedChunks(file, this.limits, onCut);
    const mayWait = place.shelf && place.root !== undefined && (isPodFile(place) || mayLieDormant(place.shelf));
    if (mayWait && !file.onDisk && file.size !== undefined && file.size <= this.room.objects) {
      const bytes = await wholeOf(file, this.limits, onCut);
      if (!failure && this.putOff(found, () => slicesOf(bytes))) return void (this.room.objects -= bytes.length);
      chunks = slicesOf(bytes);
    }
    const pager = new Pager();
    const pages: ReadPage[] = [];
    for await (const chunk of chunks) {
      const page = pager.add(chunk);
      if (!page) continue;
      const { text, linesBefore, continuesList } = page;
      const read: ReadPage = { linesBefore, continuesList, outputs: [] };
      pages.push(read);
      await this.parsers.add({ path, text }, (outputs) => (read.outputs = outputs));
      await this.pace();
    }
    const last = pager.lastPage();
    if (pager.hasLogs) this.addLog(found, { joined: true }, outermost);
    const isWhole = pages.length === 0 && !failure;
    if (isWhole && mayBePasted(found) && holdsPrintedText(last.text)) return this.takeTranscript(found, last.text);
    if (isWhole)
      return place.root === undefined ? this.takeText(found, last.text) : this.takeShelvedText(found, last.text);
    pages.push({ ...last, outputs: readOutputs(last.text, this.limits, place.repair) });
    await this.parsers.finish();
    this.addContents(found, contentsOf(joinPages(pages), last, place, failure));
  }

  private takeText(found: Found, text: string): void {
    const outputs = readOutputs(text, this.limits, found.place.repair);
    this.addContents(found, contentsOf(outputs, { text, linesBefore: 0 }, found.place));
  }

  /** All under one root is of one part, so such a file can be parsed at any time, on any thread. */
  private async takeShelvedText(found: Found, text: string, slot = this.partOf(found).reserve()): Promise<void> {
    await this.parsers.add({ path: found.path, text }, (outputs) =>
      this.addContents(found, contentsOf(outputs, { text, linesBefore: 0 }, found.place), this.partOf(found), slot),
    );
  }

  private addContents(
    found: Found,
    { outputs, cut }: Contents,
    first = this.partOf(found),
    firstSlot: Slot = first,
  ): void {
    const { path, place } = found;
    const runs = outputs.length > 1 && place.root === undefined ? runsOf(outputs) : [outputs];
    for (const [index, run] of runs.entries()) {
      const part = index === 0 ? first : this.newPart(path, found.guest);
      const slot = index === 0 ? firstSlot : part;
      for (const { objects, isWholeList, problems } of run) {
        for (const { object } of objects) {
          part.objects.push(object);
          if (isWholeList && place.shelf && object.kind === 'Pod')
            this.listedPods.set(`${place.root}/${namespaceOf(object)}/${object.metadata.name}`, object);
        }
        part.isList ||= isWholeList || run.length > 1 || place.root !== undefined;
        for (const problem of problems) this.addProblem(found, problem, part, slot);
      }
      slot.hold((site) => site.addOutputs(path, place, run));
    }
    if (cut) this.addProblem(found, cut, first, firstSlot);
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
