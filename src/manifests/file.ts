import { isMap, isNode, type Node } from 'yaml';
import { at, isFields, textAt, type Fields } from '../model/field';
import { groupOf, type GroupKind } from '../model/ref';
import { readDocument, type Flaw, type ParsedDocument } from './document';
import { Lines } from './lines';
import { childrenOf, Manifest } from '../rules/lint/manifest';
import { splitDocuments } from './split';
import type { Span } from '../model/manifest';
import { DEFAULT_NESTING, hasAnchor, itemSpans } from '../text/yaml-list';
import { FILE_KINDS } from './packs';
import type { FileKind } from '../rules/lint/rule';

export interface ManifestFile {
  text: string;
  lines: Lines;
  manifests: Manifest[];
  flaws: Flaw[];
  /** `other` is YAML that is no manifest; `no-yaml` holds no map or list at all. */
  content: 'manifests' | 'template' | 'other' | 'no-yaml';
  /** What had to be overlooked to read it. */
  notes: string[];
  /** By their text, for the next version of the file to reuse. */
  documents: ReadonlyMap<string, ParsedDocument>;
}

const LOOKS_LIKE_A_MANIFEST = /^[\s{"'-]{0,12}apiVersion["']?:/m;

/** Never throws: what cannot be read is a flaw. */
export function parseFile(
  source: string,
  fileName = '',
  previous?: ManifestFile,
  nesting = DEFAULT_NESTING,
): ManifestFile {
  const text = source.replace(/\r(?!\n)/g, '\n');
  const lines = new Lines(text);
  const { documents: spans, pasted, joined } = splitDocuments(text);
  const named = FILE_KINDS.find((kind) => kind.fileName.test(fileName));
  const documents = new Map<string, ParsedDocument>();
  const manifests: Manifest[] = [];
  const flaws: Flaw[] = [];

  function read(part: string): ParsedDocument {
    const document = previous?.documents.get(part) ?? readDocument(part, nesting);
    documents.set(part, document);
    return document;
  }

  function take(start: number, end: number, itemKind?: GroupKind): void {
    const { root, value, garbled, flaw } = read(text.slice(start, end));
    for (const found of objectsIn(root, value, named, itemKind))
      manifests.push(new Manifest(found.kind, found.value, found.node, start, garbled));
    if (flaw) flaws.push(shifted(flaw, start));
  }

  for (const { start, end } of spans) {
    // A list's items are parsed apart, so that typing in one parses no other again.
    const part = text.slice(start, end);
    const items = hasAnchor(part) ? [] : itemSpans(part);
    const heading = items.length > 1 ? read(part.slice(0, items[0]?.start) + part.slice(items.at(-1)?.end)) : undefined;
    if (!heading || heading.flaw || !isList(heading.value)) take(start, end);
    else for (const item of items) take(start + item.start, start + item.end, itemKindOf(heading.value));
  }

  const all = [...documents.values()];
  const lineOf = (offset: number): number => lines.position(offset).line + 1;
  const notes = [
    ...pasted.map((offset) => `Line ${lineOf(offset)} is a shell prompt or a code fence, and was left out.`),
    ...joined.map((offset) => `Line ${lineOf(offset)} starts another object with no --- before it; kubectl needs one.`),
  ];
  const file = { text, lines, documents, notes, manifests: [], flaws: [] };
  if (all.some((document) => document.template)) return { ...file, content: 'template' };
  if (manifests.length > 0 || (flaws.length > 0 && (named || LOOKS_LIKE_A_MANIFEST.test(text))))
    return { ...file, manifests, flaws, content: 'manifests' };
  const isStructured = all.some(({ value }) => typeof value === 'object' && value !== null);
  return { ...file, flaws, content: isStructured && flaws.length === 0 ? 'other' : 'no-yaml' };
}

function shifted(flaw: Flaw, base: number): Flaw {
  const shift = <Part extends Span>(part: Part): Part => ({ ...part, start: part.start + base, end: part.end + base });
  return { ...shift(flaw), repair: flaw.repair?.map(shift) };
}

interface Found {
  kind: GroupKind;
  value: Fields;
  node: Node;
}

/** kubectl writes `kind: List` after the items, so a list that is cut short has no kind. */
function isList(value: unknown): boolean {
  return Boolean(textAt(value, 'apiVersion')) && (textAt(value, 'kind') ?? 'List').endsWith('List');
}

function itemKindOf(list: unknown): GroupKind | undefined {
  const kind = textAt(list, 'kind')?.slice(0, -'List'.length);
  return kind ? { group: groupOf(textAt(list, 'apiVersion') ?? ''), kind } : undefined;
}

function objectsIn(node: unknown, value: unknown, named: FileKind | undefined, itemKind?: GroupKind): Found[] {
  if (!isNode(node)) return [];
  const children = (): { step: string | number; node?: Node }[] =>
    childrenOf({ path: [], node }).map((child) => ({ step: child.path[0] ?? '', node: child.node }));
  if (Array.isArray(value))
    return children().flatMap((item) => objectsIn(item.node, at(value, item.step), undefined, itemKind));
  if (!isMap(node) || !isFields(value)) return [];

  const [apiVersion, kind] = [textAt(value, 'apiVersion'), textAt(value, 'kind')];
  if (isList(value) && Array.isArray(value.items)) {
    const items = children().findLast(({ step }) => step === 'items');
    return objectsIn(items?.node, value.items, undefined, itemKindOf(value));
  }
  const fileKind = FILE_KINDS.find((known) =>
    kind ? kind === known.kind : !itemKind && known.matches(value, known === named),
  );
  if (fileKind) return [{ kind: fileKind, value, node }];
  const lacksKind = !itemKind && apiVersion?.includes('/') && 'metadata' in value;
  const own = apiVersion && (kind || lacksKind) ? { group: groupOf(apiVersion), kind: kind ?? '' } : itemKind;
  return own ? [{ kind: own, value, node }] : [];
}
