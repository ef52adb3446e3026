import { uidOf } from '../model/object';
import { decodeText } from '../text/input';
import { eachFileIn } from './archive';
import { CAPTURE_FILE, capturedSites, isCapture } from './capture';
import { contentOf } from './content';
import { DeferredFiles, mayBePutOff, type PodFile } from './deferred-files';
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
import type { LogPlace, Note } from './formats/place';
import { holdsPrintedText, isTranscript, readTranscript } from './formats/transcript';
import type { Input } from './inputs';
import { jsonDocuments } from './json-documents';
import { isIrrelevant, placeOf } from './layout';
import { MEBIBYTE, OverLimit, type Limits } from './limits';
import { contentsOf, type Contents } from './object-file';
import { readOutputs } from './objects';
import { joinPages, Pager, type ReadPage } from './pages';
import { Parsers } from './parsers';
import type { Part } from './part';
import { folderOf, PartList, type Found, type Slot } from './part-list';
import { problemOf, type Problem } from './problem';

const OBJECT_FILE = /\.(?:ya?ml|json)(?:\.(?:gz|xz|bz2|zst))?$/i;
const ARCHIVE_FILE = /\.(?:tar|tgz|txz|tbz2?|tzst|zip|tar\.\w+)$/i;
const ERROR_FILE = /(?:^|[/_-])errors?\.json$/;

const NOT_OBJECTS = {
  table: 'it is a table or a description that Refloat cannot read. Collect the objects with -o yaml or -o json',
  binary: 'it is not text',
};

/** A collector's files and a program's log are what their places say, whatever they quote. */
function mayBePasted({ place, isNamed }: Found): boolean {
  return isNamed || (place.root === undefined && !place.log);
}

/** What is kept in memory of a tar's logs, and of its files that are parsed late, to save a second pass over it. */
const KEPT_FROM_ARCHIVES = { logs: 192 * MEBIBYTE, objects: 192 * MEBIBYTE };

/** Sorts the files of a dump into parts: objects are parsed, and logs and dormant files are noted for later. */
export class Intake {
  private readonly parts = new PartList();
  private readonly deferred: DeferredFiles;
  private readonly parsers: Parsers;
  private readonly installs: Installs;
  private readonly room = { ...KEPT_FROM_ARCHIVES };

  constructor(
    private readonly limits: Limits,
    private readonly pace: () => Promise<void> | undefined,
  ) {
    this.deferred = new DeferredFiles(this.parts, limits);
    this.parsers = new Parsers(limits);
    this.installs = new Installs(limits);
  }

  async takeAll(inputs: readonly Input[]): Promise<Part[]> {
    try {
      for (const input of inputs) await this.take(input);
      await this.parsers.finish();
      for (const file of this.deferred.podFiles) await this.takePodFile(file);
      await this.parsers.finish();
      this.installs.settle(this.parts.all);
      return this.parts.all;
    } finally {
      this.parsers.close();
    }
  }

  private async take({ root, file }: Input): Promise<void> {
    const inside = (path: string): string => path.slice(root.length);
    const find = (path: string): Found => {
      const place = placeOf(path);
      if (place.collection !== undefined) this.parts.collections.add(place.collection);
      return { path, place, guest: guestOf(inside(path)), isNamed: path === root };
    };
    const open = (outermost: DumpFile): Promise<void> =>
      eachFileIn(outermost, {
        limits: this.limits,
        wants: (path) => !isIrrelevant(inside(path)),
        visit: (each, head) => this.takeFile(find(each.path), each, head, outermost),
        onError: (path, error) => this.parts.addProblem(find(path), problemOf(error)),
      });
    if (file) return open(file);
    for (const { path, problem } of filesUnder(root)) {
      await this.pace();
      const found = find(path);
      const { shelf, log } = found.place;
      try {
        if (problem) this.parts.addProblem(found, problem);
        else if (log?.namespace) this.addLog(found, log, new DiskFile(path));
        else await ((shelf && this.takeShelved(found)) ?? open(new DiskFile(path)));
      } catch (error) {
        this.parts.addProblem(found, problemOf(error));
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
    if (this.deferred.putOff(found, () => borrowedChunks(path), isAll ? [bytes] : undefined)) return Promise.resolve();
    return isAll ? this.takeShelvedText(found, decodeText(bytes)) : undefined;
  }

  private async takePodFile(file: PodFile): Promise<void> {
    const { found, bytes, slot } = file;
    await this.pace();
    try {
      if (this.deferred.repeatsItsList(file)) return;
      const whole = Buffer.concat(Array.from(bytes(), (chunk) => Buffer.from(chunk)));
      await this.takeShelvedText(found, decodeText(whole), slot);
    } catch (error) {
      this.parts.addProblem(found, problemOf(error));
    }
  }

  private addLog(found: Found, place: LogPlace, outermost: DumpFile): void {
    const part = this.parts.partOf(found);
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
    if (notes.length > 0)
      this.parts.partOf(found).hold((site) => notes.forEach((note) => site.addNote(found.path, note)));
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
      this.parts
        .partOf(found)
        .hold((site) =>
          site.passOver({ path, what: 'a table or a description', mayHideTrouble: !this.parts.isCollectorsOwn(found) }),
        );
    else if (!isExpected && !(place.repair && start.startsWith('{'))) return;
    else if (content !== 'other')
      this.parts.addProblem(doubted, { reason: 'unreadable', detail: NOT_OBJECTS[content] });
    else if (start.trim() === '')
      this.parts.addProblem(doubted, { reason: 'cut-short', detail: 'it is empty', line: 1 });
    else if (ARCHIVE_FILE.test(path))
      this.parts.addProblem(found, { reason: 'unreadable', detail: 'it is not an archive' });
    else await this.takeObjects(doubted, file, outermost);
  }

  private takeBesideInstall(found: Found, rest: string): void {
    if (isTranscript(rest, this.limits) || contentOf(rest) === 'objects') this.takeTranscript(found, rest);
  }

  private takeTranscript(found: Found, text: string): void {
    const { path } = found;
    const transcript = readTranscript(text, this.limits);
    const part = this.parts.partOf(found);
    // Only these tell one cluster from another.
    for (const { object } of transcript.printed) if (uidOf(object)) part.objects.push(object);
    part.hold((site) => {
      if (this.parts.isCollectorsOwn(found))
        return site.passOver({ path, what: 'a table or a description', mayHideTrouble: false });
      site.printed.add(path, transcript);
      for (const item of transcript.passedOver) site.passOver({ path, ...item });
    });
    if (transcript.rest.trim() !== '') this.takeText(found, transcript.rest);
  }

  private takeTimestamp(found: Found, text: string): void {
    const now = parseTimestampFile(text);
    if (now === undefined) return;
    const part = this.parts.partOf(found);
    this.parts.collections.add(folderOf(found.path));
    part.role = 'timestamp';
    part.takenAt = now;
    part.hold((site) => site.stateTime({ now, source: 'recorded', basis: 'the timestamp file' }));
  }

  private async takeObjects(found: Found, file: DumpFile, outermost: DumpFile): Promise<void> {
    const { path, place } = found;
    let failure: Problem | undefined;
    const onCut = (error: unknown): void => void (failure = problemOf(error));
    let chunks: AsyncIterable<Buffer> | Iterable<Buffer> = limitedChunks(file, this.limits, onCut);
    if (mayBePutOff(place) && !file.onDisk && file.size !== undefined && file.size <= this.room.objects) {
      const bytes = await wholeOf(file, this.limits, onCut);
      if (!failure && this.deferred.putOff(found, () => slicesOf(bytes)))
        return void (this.room.objects -= bytes.length);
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
  private async takeShelvedText(found: Found, text: string, slot = this.parts.partOf(found).reserve()): Promise<void> {
    await this.parsers.add({ path: found.path, text }, (outputs) =>
      this.addContents(found, contentsOf(outputs, { text, linesBefore: 0 }, found.place), slot),
    );
  }

  private addContents(found: Found, contents: Contents, slot?: Slot): void {
    this.deferred.noteListedPods(found.place, contents);
    this.parts.addContents(found, contents, this.parts.partOf(found), slot);
  }

  private takeCapture(found: Found, text: string): void {
    const [capture] = jsonDocuments(text, this.limits);
    const problem = capture?.problems[0];
    if (problem) return this.parts.addProblem(found, problem);
    const path = found.path.endsWith(`/${CAPTURE_FILE}`) ? folderOf(found.path) : found.path;
    for (const { id, takenAt, objects, restore } of capturedSites(capture?.value)) {
      const part = this.parts.newPart(path, id);
      Object.assign(part, { role: 'capture', takenAt, objects, isList: true } satisfies Partial<Part>);
      part.hold(restore);
    }
  }
}
