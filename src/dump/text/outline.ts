// The nesting of `kubectl describe`: labels, their values, and the lines that are neither.
import { indentOf, type Line } from './printout';

export interface Entry {
  label: string;
  /** With its further lines. Empty where it only heads others. */
  value: string;
  line: number;
  children: Entry[];
  /** What stands under it with no label: a list's items, or a table's rows. */
  items: Line[];
}

export const LABEL = /^([A-Za-z\d_][\w./-]{0,300}(?: [\w-]{1,40}){0,10}):(?: {2,}(?=\S)|$)/;
/** With one space before the value, which is how a message's own lines look too. */
const LOOSE_LABEL = /^([A-Za-z\d_][\w./-]{0,300}(?: [\w-]{1,40}){0,10}):(?: +|$)/;
const TITLE = /^(?:[A-Z][a-z\d]*|[A-Z]+s?|-)(?: (?:[A-Z][a-z\d]*|[A-Z]+s?|-))*$|[./\d_]/;
/** What may follow a value of many lines at the margin. */
const SECTION =
  /^(?:Spec|Status|Events|Metadata|Kind|API Version|Conditions|Containers|Volumes|IPs?|QoS Class|Webhooks)$/;
/** Their lines are rows or free text, whatever they look like. */
const FREE_TEXT = /^(?:Events|Command|Args|Mounts|Non-terminated Pods|Allocated resources)$/;
const DEEPEST = 100;

interface Open {
  entry: Entry;
  indent: number;
  /** Where its value begins. */
  column: number;
}

/**
 * kubectl prints the further lines of a value as they are, from the margin, so a line counts as a label only where one
 * could stand. `isBuiltIn`: a value may also have labels under it, and a label need not be capitalised.
 */
export function outlineOf(lines: readonly Line[], isBuiltIn: boolean): Entry {
  const root: Entry = { label: '', value: '', line: lines[0]?.number ?? 1, children: [], items: [] };
  const open: Open[] = [];
  const isSqueezed = /^Name: \S/.test(lines[0]?.text ?? '');
  let isSpilling = false;
  for (const line of lines) {
    const indent = indentOf(line.text);
    const text = line.text.slice(indent);
    const last = open.at(-1);
    const isCounted = isBuiltIn && indent === 0 && text.includes('Number of Nodes');
    const [whole = '', label] = (isSqueezed || isCounted ? LOOSE_LABEL : LABEL).exec(text) ?? [];
    const value = text.slice(whole.length);
    const isUnder = last !== undefined && indent > last.indent;
    const holdsText = last !== undefined && last.entry.value !== '';
    const isInValue = isUnder && holdsText && (!isBuiltIn || indent >= last.column);
    const isFree = last && (isUnder || last.entry.label === 'Events') && FREE_TEXT.test(last.entry.label);
    const mayBeText = isSpilling || (holdsText && indent === 0 && last.indent > 0 && !isBuiltIn);
    const isOutOfPlace =
      label !== undefined &&
      mayBeText &&
      (indent === 0 ? !SECTION.test(label) && (value === '' || isSpilling) : !isBuiltIn && !TITLE.test(label));
    if (label !== undefined && !isInValue && !(isFree && (isBuiltIn || last.indent === 0)) && !isOutOfPlace) {
      while ((open.at(-1)?.indent ?? -1) >= indent || open.length > DEEPEST) open.pop();
      const entry: Entry = { label, value, line: line.number, children: [], items: [] };
      (open.at(-1)?.entry ?? root).children.push(entry);
      open.push({ entry, indent, column: indent + whole.length });
      isSpilling = false;
    } else if (holdsText) {
      const isAligned = isUnder && indent >= last.column && !isSpilling;
      last.entry.value += `\n${isAligned ? line.text.slice(last.column) : line.text}`;
      isSpilling ||= !isUnder && text !== '';
    } else if (text !== '') (last?.entry ?? root).items.push(line);
  }
  return root;
}

export function entryAt(entry: Entry | undefined, ...labels: string[]): Entry | undefined {
  return labels.reduce((found, label) => found?.children.find((child) => child.label === label), entry);
}

export function valueAt(entry: Entry | undefined, ...labels: string[]): string | undefined {
  const value = entryAt(entry, ...labels)?.value.trimEnd();
  return !value || /^<(?:none|unset)>(?:\n|$)/.test(value) ? undefined : value;
}

/** A value that is one word or one line, whatever was typed after it. */
export function lineAt(entry: Entry | undefined, ...labels: string[]): string | undefined {
  return valueAt(entry, ...labels)?.split('\n', 1)[0];
}

/** `a=b`, one to a line or parted by commas. */
export function pairsAt(entry: Entry | undefined, label: string): Record<string, string> | undefined {
  const pairs = (valueAt(entry, label) ?? '').split(/[\n,]/).flatMap((pair) => {
    const [, key, value = ''] = /^([\w./-]+)=([\w.-]*)$/.exec(pair.trim()) ?? [];
    return key ? [[key, value] as const] : [];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** A long value, or one of several lines, is indented under its key. */
export function annotationsOf(entry: Entry | undefined): Record<string, string> | undefined {
  const found: [key: string, lines: string[]][] = [];
  for (const line of valueAt(entry, 'Annotations')?.split('\n') ?? []) {
    const [, key, value] = /^([\w./-]+):(?: (.*))?$/.exec(line) ?? [];
    if (key) found.push([key, value === undefined ? [] : [value]]);
    else if (line.startsWith('  ')) found.at(-1)?.[1].push(line.slice(2));
  }
  return found.length > 0 ? Object.fromEntries(found.map(([key, lines]) => [key, lines.join('\n')])) : undefined;
}
