import { isScalar, parseDocument, visit, type Document, type YAMLError } from 'yaml';
import { messageOf } from '../model/error';
import { DEFAULT_NESTING } from '../text/yaml-list';
import { lineAround, type Splice } from './lines';
import type { Span } from '../model/manifest';

/** Why a document is not the YAML that kubectl or the installer would take. */
export interface Flaw extends Span {
  code: 'yaml-syntax' | 'yaml-indentation';
  message: string;
  repair?: Splice[];
}

/** One document, read as well as it can be. Offsets count from its own start. */
export interface ParsedDocument {
  root: unknown;
  value: unknown;
  flaw?: Flaw;
  /** The structure is a guess, so no rule may judge it. */
  garbled: boolean;
  template: boolean;
}

const NO_BREAK_SPACE = '\u00a0';
const LINE_STRUCTURE = /^[ \u00a0]*(?:-[ \u00a0]+)*(?:[\w./-]+:(?:[ \u00a0]+|$))?/gm;
const WHOLE_LINE = /^\s*(?:- )?[\w./-]+:(?: +[^"'[{\s].*)?$/;
const UNCLOSED_VALUE = /^ *(?:- |(?:- )?[\w./-]+: +)(?:"[^"\n]*|'[^'\n]*|\{[^}\n]*|\[[^\]\n]*)$/gm;
const HELM_ACTION = /\.(?:Values|Release|Chart|Capabilities)\b|^\{\{-?\s*(?:include|template|tpl|toYaml)\s/;

function parse(text: string): Document.Parsed {
  // As kubectl reads it: the last of two equal keys counts, and `<<` merges.
  const document = parseDocument(text, { uniqueKeys: false, merge: true, prettyErrors: false, logLevel: 'silent' });
  const overflow = document.errors.find(({ message }) => message.includes('call stack size'));
  if (overflow) throw new RangeError(overflow.message);
  return document;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

function refused(text: string, reason: string): ParsedDocument {
  const start = Math.max(0, text.search(/\S/));
  const flaw: Flaw = {
    code: 'yaml-syntax',
    start,
    end: start + 1,
    message: `This document cannot be read: ${reason}.`,
  };
  return { root: undefined, value: undefined, flaw, garbled: true, template: false };
}

export function readDocument(original: string, nesting: number): ParsedDocument {
  const tooDeep = `its values are nested more than ${nesting} deep. To raise the limit, pass --limit nesting=NUMBER`;
  try {
    const document = readParsable(original);
    return isDeeperThan(document.value, nesting) ? refused(original, tooDeep) : document;
  } catch (error) {
    if (!(error instanceof RangeError)) return refused(original, messageOf(error));
    // The parser runs out of stack some hundreds of levels down, whatever the limit.
    return refused(original, nesting > DEFAULT_NESTING ? 'its values are nested too deep for the parser' : tooDeep);
  }
}

function readParsable(original: string): ParsedDocument {
  const spaces = noBreakIndents(original);
  const text = spaces.length > 0 ? original.replace(LINE_STRUCTURE, withPlainSpaces) : original;
  let document = parse(text);
  if (isTemplate(text, document)) return { root: undefined, value: undefined, garbled: true, template: true };

  let flaw = noBreakFlaw(spaces);
  const [error] = document.errors;
  if (error) {
    const tabs = tabFlaw(text, document.errors);
    flaw = tabs ?? flaw ?? syntaxFlaw(text, error);
    if (!tabs) document = withoutSlip(text, error) ?? document;
  }
  return {
    root: document.contents,
    value: document.toJS(),
    flaw,
    garbled: document.errors.length > 0,
    template: false,
  };
}

function withPlainSpaces(structure: string): string {
  return structure.replaceAll(NO_BREAK_SPACE, ' ');
}

function noBreakIndents(text: string): Splice[] {
  if (!text.includes(NO_BREAK_SPACE)) return [];
  const found = [...text.matchAll(LINE_STRUCTURE)].filter(([structure]) => structure.includes(NO_BREAK_SPACE));
  // Before mere words, such a space may be part of a block scalar's text.
  if (!found.some(([structure]) => /[:-]/.test(structure))) return [];
  return found.map(({ index, 0: old }) => ({ start: index, end: index + old.length, text: withPlainSpaces(old) }));
}

function noBreakFlaw(repair: Splice[]): Flaw | undefined {
  const [first] = repair;
  const message =
    'This line is laid out with non-breaking spaces (U+00A0), as text copied from a web page is. YAML reads them as letters: use plain spaces.';
  return first && { code: 'yaml-indentation', start: first.start, end: first.end, message, repair };
}

function tabFlaw(text: string, errors: readonly YAMLError[]): Flaw | undefined {
  const error = errors.find(({ code }) => code === 'TAB_AS_INDENT');
  if (!error) return undefined;
  const indents = /^ *\t[ \t]*/gm;
  const widen = (indent: string): string => indent.replaceAll('\t', '  ');
  const isClear = parse(text.replace(indents, widen)).errors.length === 0;
  const repair = [...text.matchAll(indents)].map(({ index, 0: old }) => ({
    start: index,
    end: index + old.length,
    text: widen(old),
  }));
  const message = 'This line is indented with a tab, which YAML forbids: use spaces.';
  const span = repair[0] ?? lineAround(text, error.pos[0]);
  return { code: 'yaml-indentation', start: span.start, end: span.end, message, repair: isClear ? repair : undefined };
}

function syntaxFlaw(text: string, error: YAMLError): Flaw {
  const last = Math.max(0, text.trimEnd().length - 1);
  const start = Math.min(error.pos[0], last);
  const line = lineAround(text, start);
  const hint = line.end >= last ? ' Is the file cut short?' : '';
  // After a colon the parser quotes the source, which may be a secret.
  const message = `This is not valid YAML: ${error.message.replace(/: .*/s, '')}.${hint}`;
  return { code: 'yaml-syntax', start, end: Math.max(start, line.end), message };
}

/** The line being typed is blanked, which moves no offset. The parser often notices one line late. */
function withoutSlip(text: string, error: YAMLError): Document.Parsed | undefined {
  const noticed = lineAround(text, Math.min(error.pos[0], text.length));
  const before = lineAround(text, text.slice(0, noticed.start).trimEnd().length);
  const unclosed = [...text.slice(0, noticed.end).matchAll(UNCLOSED_VALUE)].at(-1);
  const suspects = [noticed, unclosed ? lineAround(text, unclosed.index) : before, before].filter(
    ({ start, end }, index, all) =>
      !WHOLE_LINE.test(text.slice(start, end)) && all.findIndex((line) => line.start === start) === index,
  );
  for (const { start, end } of suspects) {
    const document = parse(text.slice(0, start) + ' '.repeat(end - start) + text.slice(end));
    if (document.errors.length === 0 && document.contents) return document;
  }
  return undefined;
}

/** Braces inside a string are data (an alert, an Ansible variable), unless they are plainly Helm's. */
function isTemplate(text: string, document: Document.Parsed): boolean {
  const actions = [...text.matchAll(/\{[{%][^\n}]{0,200}/g)];
  if (actions.length === 0) return false;
  const strings: (Span & { embedded: boolean })[] = [];
  visit(document, (_, node) => {
    if (!isScalar(node) || !node.range) return;
    const embedded = typeof node.value === 'string' && node.value.includes('\n');
    strings.push({ start: node.range[0], end: node.range[1], embedded });
  });
  let next = 0;
  return actions.some(({ index, 0: action }) => {
    while ((strings[next]?.end ?? Infinity) <= index) next += 1;
    const string = strings[next];
    if (string && string.start < index) return !string.embedded && HELM_ACTION.test(action);
    return !/(?:^|\s)#/.test(text.slice(lineAround(text, index).start, index));
  });
}
