import { closingQuote } from '../logs/pairs';
import { messageOf } from '../model/error';
import { lineCounter, type Document, type Located } from './document';
import { OverLimit, type Limits } from './limits';
import { cutShort, problemOf, type Problem } from './problem';

interface Outline {
  end: number;
  closed: boolean;
  /** The start and end of each whole item, if it is a list. */
  items: [number, number][];
  isList: boolean;
  tooDeep: boolean;
}

const [QUOTE, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET, NEWLINE] = Buffer.from('"{}[]\n');

/** Finds the bounds of one value and of its items without parsing them, so that a cut list keeps its whole ones. */
export function outline(text: string, start: number, maxDepth: number): Outline {
  const found: Outline = { end: text.length, closed: false, items: [], isList: false, tooDeep: false };
  let depth = 0;
  let itemDepth = -1;
  let itemStart = 0;
  for (let offset = start; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === QUOTE) offset = closingQuote(text, offset);
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (depth === itemDepth) itemStart = offset;
      if (++depth > maxDepth) found.tooDeep = true;
      if (code !== OPEN_BRACKET || found.isList || depth > 2) continue;
      found.isList = depth === 1 || /"items"\s*:\s*$/.test(text.slice(Math.max(start, offset - 40), offset));
      if (found.isList) itemDepth = depth;
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (--depth === itemDepth) found.items.push([itemStart, offset + 1]);
      else if (depth < itemDepth) itemDepth = -1;
      if (depth === 0) return { ...found, end: offset + 1, closed: true };
    } else if (code === NEWLINE && depth > 2 && text.startsWith('{\n ', offset + 1) && text[offset - 1] !== ',')
      // Another output begins, so this one was cut.
      return { ...found, end: offset };
  }
  return found;
}

function syntaxProblem(error: unknown, text: string, line: number): Problem {
  // Only the position is taken from the error, whose message quotes the file.
  const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? 0);
  return { reason: 'unreadable', detail: 'it is not valid JSON', line: line + lineCounter(text)(position) - 1 };
}

/** The values of a file that holds one JSON output or several. */
export function jsonDocuments(text: string, limits: Limits): Document[] {
  const lineAt = lineCounter(text);
  const documents: Document[] = [];
  const opening = /[{[]/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = match.index;
    const { end, closed, items, isList, tooDeep } = outline(text, start, limits.nesting);
    opening.lastIndex = end;
    const line = lineAt(start);
    const problems: Problem[] = [];
    const parse = (part: string, partLine: number): Located[] => {
      try {
        return [{ value: JSON.parse(part), line: partLine }];
      } catch (error) {
        problems.push(syntaxProblem(error, part, partLine));
        return [];
      }
    };
    if (tooDeep) {
      documents.push({ value: null, line, problems: [problemOf(new OverLimit('nesting', limits), line)] });
      continue;
    }
    const parsed = items.flatMap(([from, to]) => parse(text.slice(from, to), lineAt(from)));
    const before = text.slice(start, items[0]?.[0] ?? end);
    // The server writes a list's kind first, and leaves it out of the items.
    const after = closed ? text.slice(items.at(-1)?.[1] ?? end, end) : `]${match[0] === '{' ? '}' : ''}`;
    const [header] = closed || items.length > 0 ? parse(before + after, line) : [];
    if (!closed) problems.push(cutShort(lineAt(end - 1)));
    documents.push({
      value: header?.value ?? null,
      line,
      items: isList && items.length > 0 ? parsed : undefined,
      problems,
    });
  }
  return documents;
}
