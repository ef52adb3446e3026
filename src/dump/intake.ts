import type { KindNames } from '../model/source';
import { decodeText } from '../model/text';
import { eachFileIn } from './archive';
import { isCapture, restoreCapture } from './capture';
import { contentOf } from './content';
import { DiskFile, wholeOf, type DumpFile } from './file';
import { startWalk, type FolderEntry } from './folder';
import { alertMarks, isAlerts } from './formats/alerts';
import type { Input } from './inputs';
import { jsonDocuments } from './json-documents';
import { guestOf, isIrrelevant, logPlaceOf, parseTimestampFile, shelfOf } from './layout';
import type { Limits } from './limits';
import { readOutputs } from './objects';
import { cutShort, problemOf, type Problem } from './problem';
import { folderBatches } from './read-ahead';
import { Separation } from './separation';
import { DumpSite } from './site';

const OBJECT_FILE = /\.(?:ya?ml|json)(?:\.gz)?$/i;
const ARCHIVE_FILE = /\.(?:tar|tgz|zip|tar\.\w+)$/i;
const LOG_HEADING = '==== START logs for container ';
const LOG_SECTION = /^==== START logs for container [\s\S]*?(?:^==== END logs for container .*|(?![\s\S]))/gm;
const POD_FOLDER = /(?:^|\/)([^/]+)\/([^/]+)\/logs\.txt$/;

const NOT_OBJECTS = {
  table: 'it is a table or a description. Collect the objects with -o yaml or -o json',
  binary: 'it is not text',
};

/** Sorts the files of a dump into sites: objects are parsed, and logs are noted for later. */
export class Intake {
  /** By the name of their folder. The main one has none. */
  readonly sites = new Map<string | undefined, DumpSite>();
  readonly separation = new Separation();

  constructor(
    private readonly kinds: readonly KindNames[],
    private readonly limits: Limits,
    private readonly pace: () => Promise<void> | undefined,
    /** From an earlier pass that found several clusters. */
    private readonly separated?: Separation,
  ) {
    this.site(undefined);
  }

  async take({ root, file }: Input): Promise<void> {
    const inside = (path: string): string => path.slice(root.length);
    const siteOf = (path: string): DumpSite => this.site(guestOf(inside(path)) ?? this.separated?.siteOf(path));
    const onProblem = (path: string, problem: Problem): void =>
      siteOf(path).addProblem(path, problem, logPlaceOf(path) === undefined);
    const open = (outermost: DumpFile): Promise<void> =>
      eachFileIn(outermost, {
        limits: this.limits,
        wants: (path) => !isIrrelevant(inside(path)),
        visit: (each, head) => this.takeFile(each, head, outermost, siteOf(each.path), each.path === root),
        onError: (path, error) => onProblem(path, problemOf(error)),
      });
    if (file) return open(file);
    for await (const batch of folderBatches(startWalk(root, this.limits.fileSize))) {
      await this.pace();
      for (const entry of batch) {
        try {
          if (entry.problem) onProblem(entry.path, entry.problem);
          else if (!this.takeByPlace(entry, siteOf(entry.path))) await open(new DiskFile(entry.path));
        } catch (error) {
          onProblem(entry.path, problemOf(error));
        }
      }
    }
  }

  /** The short way for most of a folder: a small file of objects has been read, and a log is not opened yet. */
  private takeByPlace({ path, text }: FolderEntry, site: DumpSite): boolean {
    const place = logPlaceOf(path);
    if (text !== undefined) this.takeText(path, text, site);
    else if (place?.namespace) site.logs.add({ path, place, outermost: new DiskFile(path) });
    else return false;
    return true;
  }

  private site(id: string | undefined): DumpSite {
    let site = this.sites.get(id);
    if (!site) this.sites.set(id, (site = new DumpSite(this.kinds, this.limits)));
    return site;
  }

  private async takeFile(
    file: DumpFile,
    head: Buffer,
    outermost: DumpFile,
    site: DumpSite,
    named: boolean,
  ): Promise<void> {
    await this.pace();
    const { path } = file;
    if (OBJECT_FILE.test(path) && shelfOf(path) && head.length > 0) return this.takeObjects(file, outermost, site);
    const place = logPlaceOf(path);
    if (place?.namespace) return site.logs.add({ path, place, outermost });
    const start = decodeText(head);
    if (path.endsWith('/timestamp')) {
      const now = parseTimestampFile(start);
      if (now) site.stateTime({ now, source: 'recorded', basis: 'the timestamp file' });
      return;
    }
    if (isAlerts(start)) return void site.marks.push(...alertMarks(decodeText(await wholeOf(file, this.limits))));
    if (start.startsWith(LOG_HEADING)) {
      const [, namespace, pod] = POD_FOLDER.exec(path) ?? [];
      return site.logs.add({ path, place: { namespace, pod, joined: true }, outermost });
    }
    const content = isCapture(start) ? 'objects' : contentOf(start);
    const expected = named || OBJECT_FILE.test(path) || ARCHIVE_FILE.test(path);
    const stem = path.slice(path.lastIndexOf('/') + 1).replace(/(?:\.(?:txt|json|out|gz))+$/, '');
    if (content === 'objects') return this.takeObjects(file, outermost, site);
    if (content === 'log' || (place && content !== 'table'))
      site.logs.add({ path, place: place ?? { stem }, outermost });
    else if (!expected) return;
    else if (content !== 'other') site.addProblem(path, { reason: 'unreadable', detail: NOT_OBJECTS[content] });
    else if (start.trim() === '') site.addProblem(path, { reason: 'cut-short', detail: 'it is empty', line: 1 });
    else if (ARCHIVE_FILE.test(path)) site.addProblem(path, { reason: 'unreadable', detail: 'it is not an archive' });
    else await this.takeObjects(file, outermost, site);
  }

  private async takeObjects(file: DumpFile, outermost: DumpFile, site: DumpSite): Promise<void> {
    const { path } = file;
    let failure: Problem | undefined;
    let text = decodeText(await wholeOf(file, this.limits, (error) => (failure = problemOf(error))));
    if (isCapture(text.slice(0, 100))) return this.takeCapture(path, text, site);
    // Without --output-directory, `kubectl cluster-info dump` prints logs between its lists.
    if (text.includes(`\n${LOG_HEADING}`)) {
      site.logs.add({ path, place: { joined: true }, outermost });
      text = text.replace(LOG_SECTION, (section) => section.replace(/[^\n]+/g, ''));
    }
    this.takeText(path, text, site, failure);
  }

  private takeText(path: string, text: string, site: DumpSite, failure?: Problem): void {
    const outputs = readOutputs(text, this.limits);
    const last = outputs.at(-1);
    const isEmpty = outputs.every(({ objects, isWholeList }) => objects.length === 0 && !isWholeList);
    const endsMidLine = text.startsWith('---\n') && !text.endsWith('\n');
    // The collectors fill every file of their layout, and end each YAML file with a line break.
    const cut = failure ?? ((isEmpty || endsMidLine) && !last?.isWholeList && shelfOf(path) ? cutShort() : undefined);
    if (cut && last?.problems.every(({ reason }) => reason === 'perhaps-cut') && !last.isWholeList) outputs.pop();
    site.addOutputs(path, outputs);
    if (cut) site.addProblem(path, { ...cut, line: text.trimEnd().split('\n').length });
    if (site !== this.site(undefined)) return;
    for (const { objects } of outputs) for (const { object } of objects) this.separation.note(path, object);
  }

  private takeCapture(path: string, text: string, site: DumpSite): void {
    const [capture] = jsonDocuments(text, this.limits);
    const problem = capture?.problems[0];
    if (problem) site.addProblem(path, problem);
    else restoreCapture(capture?.value, (id) => this.site(id));
  }
}
