import { at, fieldsAt, listAt, textAt } from '../model/field';
import type { Span } from '../model/manifest';
import { joints } from '../text/input';
import { itemSpans } from '../text/yaml-list';
import { endingOf } from './cut-signs';
import { lineCounter, type Document, type Located } from './document';
import type { Limits } from './limits';
import { cutShort, perhapsCut, type Problem } from './problem';
import { parseStrictly, yamlParser, yamlProblem } from './yaml-value';

const SEPARATOR = /^(?:---(?:[ \t]+#.*|[ \t]*$| )|\.\.\.[ \t]*$)/gm;

const TAB_INDENT = /^\t[\t ]*(?:- )?\w+:/m;

export function documentSpans(text: string): Span[] {
  const separators = [...text.matchAll(SEPARATOR)].map(({ 0: mark, index }) => ({
    start: index,
    end: index + mark.length,
  }));
  const cuts = [...separators, ...joints(text).map((offset) => ({ start: offset, end: offset }))];
  let start = 0;
  return [...cuts.toSorted((a, b) => a.start - b.start), { start: text.length, end: text.length }].flatMap((cut) => {
    const span = { start, end: cut.start };
    start = text[cut.end] === '\n' ? cut.end + 1 : cut.end;
    return span.end > span.start ? [span] : [];
  });
}

class YamlFile {
  private readonly lineAt: (offset: number) => number;
  private readonly parse: (text: string) => unknown;

  constructor(
    private readonly text: string,
    private readonly limits: Limits,
  ) {
    this.lineAt = lineCounter(text);
    this.parse = yamlParser(limits);
  }

  document({ start, end }: Span): Document {
    const text = this.text.slice(start, end);
    const line = this.lineAt(start);
    const isLast = end === this.text.length;
    const spans = itemSpans(text);
    const list = spans.length > 0 ? this.list(text, start, spans) : undefined;
    // An alias may point into another item.
    if (list && !list.problems.some(({ detail }) => detail.includes('unidentified alias'))) return list;
    try {
      const value = this.parse(text);
      const ending = isLast ? endingOf(value, this.text) : 'whole';
      if (ending === 'cut') return { value: null, line, problems: [cutShort(this.lastLine())] };
      return { value, line, problems: ending === 'whole' ? [] : [perhapsCut(this.lastLine(), ending === 'no-status')] };
    } catch (error) {
      return list ?? { value: null, line, problems: [this.problem(error, line, isLast)] };
    }
  }

  private list(text: string, offset: number, spans: readonly Span[]): Document {
    const line = this.lineAt(offset);
    const items: Located[] = [];
    const problems: Problem[] = [];
    const after = text.slice(spans.at(-1)?.end);
    const header = text.slice(0, spans[0]?.start) + after;
    // kubectl writes a list's kind after its items. Without it, the last item may be only a part.
    const isCut = !/^kind: \S*List\b/m.test(header);
    for (const { start, end } of isCut && after === '' ? spans.slice(0, -1) : spans) {
      const itemLine = this.lineAt(offset + start);
      try {
        items.push({ value: at(this.parse(text.slice(start, end)), 0), line: itemLine });
      } catch (error) {
        problems.push(yamlProblem(error, itemLine, this.limits));
      }
    }
    if (isCut)
      return { value: null, line, items, problems: [...problems, cutShort(this.lineAt(offset + text.length - 1))] };
    try {
      return { value: this.parse(header), line, items, problems };
    } catch (error) {
      const problem = {
        ...yamlProblem(error, line, this.limits),
        line: this.lineAt(offset + text.length - after.length),
      };
      return { value: null, line, items, problems: [...problems, problem] };
    }
  }

  private problem(error: unknown, line: number, isLast: boolean): Problem {
    const problem = yamlProblem(error, line, this.limits);
    const atEnd = isLast && problem.reason === 'unreadable' && (problem.line ?? 0) >= this.lastLine();
    return atEnd && !this.text.endsWith('\n') ? cutShort(this.lastLine()) : problem;
  }

  private lastLine(): number {
    return this.lineAt(this.text.length - 1);
  }
}

/** Nearly every file of a dump is one whole output, as it was written. Such a file needs no search for anything else. */
export function untouchedDocument(text: string, limits: Limits): Document | undefined {
  const start = text.startsWith('---\n') ? '---\n'.length : 0;
  if (!text.startsWith('apiVersion: ', start) || !text.endsWith('\n')) return undefined;
  if (text.includes('\n---', start) || text.includes('\napiVersion: ', start)) return undefined;
  const isList = text.includes('\nitems:');
  const value = parseStrictly(text, limits);
  // kubectl's errors and warnings read as keys.
  if (Object.keys(fieldsAt(value)).some((key) => /^(?:error$|[A-Z])/.test(key))) return undefined;
  if (!textAt(value, 'kind')?.endsWith(isList ? 'List' : '') || endingOf(value, text) !== 'whole') return undefined;
  const line = start > 0 ? 2 : 1;
  if (!isList) return { value, line, problems: [] };
  const [lineAt, spans] = [lineCounter(text), itemSpans(text)];
  const items = listAt(value, 'items').map((item, index) => ({
    value: item,
    line: lineAt(spans[index]?.start ?? start),
  }));
  return { value, line, items, problems: [] };
}

export function yamlDocuments(text: string, limits: Limits): Document[] {
  const file = new YamlFile(text, limits);
  const documents = documentSpans(text).map((span) => file.document(span));
  // The parser trips some lines later, over something else.
  const tab = documents.some(({ problems }) => problems.length > 0) ? text.search(TAB_INDENT) : -1;
  if (tab < 0) return documents;
  const detail = 'it is indented with tabs, which YAML does not allow. Save it again from kubectl';
  const line = lineCounter(text)(tab);
  const named = (problem: Problem): Problem =>
    problem.reason === 'unreadable' ? { ...problem, detail, line } : problem;
  return documents.map((document) => ({ ...document, problems: document.problems.map(named) }));
}
