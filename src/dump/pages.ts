// Cuts a large file of objects into pages that each read as a file of their own, so that its text is never held whole.
import { parseJson } from '../logs/pairs';
import { at } from '../model/field';
import { chunkDecoder } from '../text/input';
import { hasAnchor, itemSpans } from '../text/yaml-list';
import { lineCounter } from './document';
import { LOG_HEADING, withoutLogs } from './formats/cluster-info';
import { outline } from './json-documents';
import type { Output } from './objects';
import { documentSpans } from './yaml-documents';

export interface Page {
  text: string;
  /** What to add to a line of the page, to get the line of the file. */
  linesBefore: number;
  /** It begins in the middle of a list, under a copy of the list's heading. */
  continuesList: boolean;
}

/** The text before `at` makes a page once `closing` is added. The rest goes on under `heading`. */
interface Cut {
  at: number;
  /** Where the page ends, if a comma lies between that and `at`. */
  end?: number;
  closing: string;
  heading: string;
}

const PAGE_LENGTH = 512 * 1024;

function yamlCut(text: string): Cut | undefined {
  const start = documentSpans(text).at(-1)?.start ?? 0;
  if (/^apiVersion: /m.test(text.slice(0, start))) return { at: start, closing: '---\n', heading: '' };
  const items = itemSpans(text);
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || first === last || hasAnchor(text)) return undefined;
  const heading = text.slice(0, first.start);
  if (/^kind: \S*List$/m.test(heading)) return { at: last.start, closing: '', heading };
  // Items with no kind get it from their list, which names it last.
  const hasKind = /^[ -] kind: /m.test(text.slice(first.start, first.end));
  return hasKind ? { at: last.start, closing: 'kind: List\n', heading } : undefined;
}

function jsonCut(text: string, start: number): Cut | undefined {
  const { end, items } = outline(text, start, Infinity);
  if (end < text.length)
    return { at: Math.max(end, text.lastIndexOf('\n}\n{') + '\n}'.length), closing: '', heading: '' };
  const [first, before, last] = [items[0], items.at(-2), items.at(-1)];
  if (!first || !before || !last) return undefined;
  const heading = text.slice(0, first[0]);
  if (!/"items"\s*:\s*\[\s*$/.test(heading.slice(-100))) return undefined;
  const cut = { at: last[0], end: before[1], heading };
  if (heading.includes('"kind"')) return { ...cut, closing: ']}' };
  return at(parseJson(text.slice(...first)), 'kind') ? { ...cut, closing: '],"kind":"List"}' } : undefined;
}

function lineBreaksIn(text: string): number {
  return lineCounter(text)(text.length) - 1;
}

export class Pager {
  /** Without --output-directory, `kubectl cluster-info dump` prints logs between its lists. */
  hasLogs = false;
  private readonly decode = chunkDecoder();
  private open: Page = { text: '', linesBefore: 0, continuesList: false };
  private cutFrom: number;

  constructor(private readonly pageLength = PAGE_LENGTH) {
    this.cutFrom = pageLength;
  }

  /** Gives a page when one is full. */
  add(chunk: Uint8Array): Page | undefined {
    const { linesBefore, continuesList } = this.open;
    const text = (this.open.text += this.decode(chunk));
    if (text.length < this.cutFrom) return undefined;
    const json = /^\s*(?=\{\s*")/.exec(text)?.[0].length;
    // A log may hold anything, so nothing after one is cut.
    const cut = text.includes(LOG_HEADING) ? undefined : json === undefined ? yamlCut(text) : jsonCut(text, json);
    // Doubling keeps the search linear where there is nowhere to cut.
    this.cutFrom = cut ? this.pageLength : 2 * text.length;
    if (!cut) return undefined;
    const full = text.slice(0, cut.at);
    this.open = {
      text: cut.heading + text.slice(cut.at),
      linesBefore: linesBefore + lineBreaksIn(full) - lineBreaksIn(cut.heading),
      continuesList: cut.heading !== '',
    };
    return { text: full.slice(0, cut.end) + cut.closing, linesBefore, continuesList };
  }

  lastPage(): Page {
    const text = this.open.text + this.decode();
    this.hasLogs = text.includes(`\n${LOG_HEADING}`);
    return { ...this.open, text: this.hasLogs ? withoutLogs(text) : text };
  }
}

export interface ReadPage extends Omit<Page, 'text'> {
  outputs: Output[];
}

function isBlank({ objects, isWholeList, problems, passedOver }: Output): boolean {
  return !isWholeList && objects.length + problems.length + passedOver.length === 0;
}

/** What the pages' file would have given, read whole. */
export function joinPages(pages: readonly ReadPage[]): Output[] {
  const joined: Output[] = [];
  for (const { outputs, linesBefore, continuesList } of pages) {
    for (const { objects, problems, passedOver } of linesBefore > 0 ? outputs : [])
      for (const located of [...objects, ...problems, ...passedOver])
        if (located.line !== undefined) located.line += linesBefore;
    const [first, ...others] = continuesList ? outputs.filter((output) => !isBlank(output)) : outputs;
    const list = continuesList
      ? joined.findLast(({ objects, isWholeList }) => isWholeList || objects.length > 0)
      : undefined;
    if (list && first) {
      for (const object of first.objects) list.objects.push(object);
      for (const problem of first.problems) list.problems.push(problem);
      for (const passed of first.passedOver) list.passedOver.push(passed);
      list.isWholeList &&= first.isWholeList;
      list.listOf = first.listOf;
    } else if (first) joined.push(first);
    for (const output of others) joined.push(output);
  }
  return joined;
}
