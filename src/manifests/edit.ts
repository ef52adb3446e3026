// Quick fixes splice the text. Writing the parsed document out again would reflow the whole file.
import { isCollection, isScalar, isSeq, stringify, type Node } from 'yaml';
import { at } from '../model/field';
import { lineAround, type Splice } from './lines';
import { childrenOf, type Entry, type Manifest, type Path } from '../rules/lint/manifest';
import type { Change } from '../rules/lint/rule';

/** Absent where the text allows no safe edit, as under an alias. */
export function spliceFor(text: string, manifest: Manifest, change: Change): Splice | undefined {
  if ('set' in change) return set(text, manifest, change.set, change.to);
  const path = 'append' in change ? change.append : 'rename' in change ? change.rename : change.remove;
  const entry = manifest.reach(path);
  const isThere = entry.path.length === path.length;
  if ('append' in change)
    return isThere && isSeq(entry.node)
      ? add(text, manifest, entry, change.items)
      : set(text, manifest, path, change.items);
  if (!isThere) return undefined;
  if ('remove' in change) return remove(text, manifest, entry);
  return entry.key && { ...manifest.spanOf(entry.key), text: inStyleOf(entry.key, change.to) };
}

function set(text: string, manifest: Manifest, path: Path, to: unknown): Splice | undefined {
  const entry = manifest.reach(path);
  const missing = path.slice(entry.path.length);
  if (missing.length > 0 && at(manifest.value, ...entry.path, ...missing.slice(0, 1)) !== undefined) return undefined;
  const value = missing.reduceRight((inner, key) => ({ [key]: inner }), to);
  if (isCollection(entry.node))
    return missing.length > 0 && !isSeq(entry.node) ? add(text, manifest, entry, value) : undefined;
  if (!isScalar(entry.node) || entry.node.type?.startsWith('BLOCK')) return undefined;

  const span = manifest.spanOf(entry.node);
  const inFlow = isFlow(manifest.reach(entry.path.slice(0, -1)).node);
  if (span.start < span.end || !entry.key)
    return {
      ...span,
      text: inFlow || typeof value === 'object' ? JSON.stringify(value) : inStyleOf(entry.node, value),
    };

  const key = manifest.spanOf(entry.key);
  const colon = text.indexOf(':', key.end) + 1;
  if (inFlow || typeof value !== 'object') return insert(colon, ` ${inFlow ? JSON.stringify(value) : scalar(value)}`);
  return insert(lineAround(text, colon).end, block(text, value, keyColumn(text, key.start) + 2));
}

/** Puts more keys, or more items, after a collection's last. */
function add(text: string, manifest: Manifest, entry: Entry, value: unknown): Splice {
  const { start } = manifest.spanOf(entry.node);
  const last = childrenOf(entry).at(-1);
  if (!isFlow(entry.node)) {
    const column = isSeq(entry.node) ? columnOf(text, start) : keyColumn(text, start);
    return insert(lineAround(text, endOf(text, manifest, entry)).end, block(text, value, column));
  }

  const inner = JSON.stringify(value, undefined, 1).replace(/\n */g, ' ').slice(1, -1).trim();
  if (!last) return insert(start + 1, inner);
  const lastStart = manifest.spanOf(last.key ?? last.node).start;
  const lead = text.slice(lineAround(text, lastStart).start, lastStart);
  return insert(endOf(text, manifest, last), `,${lead.trim() === '' ? newline(text) + lead : ' '}${inner}`);
}

function remove(text: string, manifest: Manifest, entry: Entry): Splice | undefined {
  const parent = manifest.reach(entry.path.slice(0, -1));
  const siblings = childrenOf(parent);
  const index = siblings.findLastIndex((sibling) => sibling.path.at(-1) === entry.path.at(-1));
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  const startOf = (child: Entry): number => manifest.spanOf(child.key ?? child.node).start;
  const [start, end] = [startOf(entry), endOf(text, manifest, entry)];
  if (isFlow(parent.node)) {
    if (previous) return { start: endOf(text, manifest, previous), end, text: '' };
    return { start, end: next ? startOf(next) : end, text: '' };
  }
  const first = lineAround(text, start).start;
  // A key that shares its line with the item's dash hands that place to the next key.
  if (entry.key && text.slice(first, start).trim() !== '') return next && { start, end: startOf(next), text: '' };
  if (!entry.key && text.slice(first, start).trim() !== '-') return undefined;
  return { start: first === 0 ? 0 : lineAround(text, first - 1).end, end: lineAround(text, end).end, text: '' };
}

/** Of the last scalar, since a block collection's own range runs on over the comments below it. */
function endOf(text: string, manifest: Manifest, entry: Entry): number {
  const last = isFlow(entry.node) ? undefined : childrenOf(entry).at(-1);
  if (last) return endOf(text, manifest, last);
  return text.slice(0, manifest.spanOf(entry.node ?? entry.key).end).trimEnd().length;
}

const isFlow = (node: Node | undefined): boolean => isCollection(node) && node.flow === true;
const insert = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
const columnOf = (text: string, offset: number): number => offset - lineAround(text, offset).start;
const newline = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** A key's own offset would be too far right after an anchor or a tag. */
function keyColumn(text: string, offset: number): number {
  return /^ *(?:- +)*/.exec(text.slice(lineAround(text, offset).start, offset))?.[0].length ?? 0;
}

/** Quoted wherever kubectl's YAML 1.1 would read a boolean, a number or a date. */
function scalar(value: unknown): string {
  return stringify(value, { version: '1.1', lineWidth: 0, blockQuote: false, indentSeq: false }).trimEnd();
}

function inStyleOf(old: Node, value: unknown): string {
  const style = isScalar(old) && typeof value === 'string' ? old.type : undefined;
  if (style === 'QUOTE_SINGLE') return `'${String(value).replaceAll("'", "''")}'`;
  return style === 'QUOTE_DOUBLE' ? JSON.stringify(value) : scalar(value);
}

function block(text: string, value: unknown, column: number): string {
  const lead = newline(text) + ' '.repeat(column);
  return lead + scalar(value).replaceAll('\n', lead);
}
