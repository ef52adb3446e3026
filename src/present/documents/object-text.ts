import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { KubeObject } from '../../model/object';
import { keepFields, keeperFor } from '../../packs';
import type { Pack } from '../../rules/pack';

const written = new WeakMap<KubeObject, string>();

/** As `kubectl get -o yaml` prints it. It can be saved or copied, so it holds only what may leave Refloat. */
export function objectYaml(object: KubeObject, packs?: readonly Pack[]): string {
  let text = written.get(object);
  if (text === undefined) {
    const kept = (packs ? keeperFor(packs) : keepFields)(object);
    const { writers: _writers, printed: _printed, managedFields: _managedFields, ...metadata } = kept.metadata;
    const { apiVersion, kind, metadata: _metadata, ...rest } = kept;
    const document = new Document({ apiVersion, kind, metadata, ...rest }, { aliasDuplicateObjects: false });
    written.set(object, (text = document.toString({ lineWidth: 0, indentSeq: false })));
  }
  return text;
}

function step(node: unknown, key: string | number): { start: unknown; value: unknown } | undefined {
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
    return pair && { start: pair.key, value: pair.value };
  }
  if (!isSeq(node)) return undefined;
  const isNamed = (item: unknown): boolean => (isMap(item) ? item.get('type') : isScalar(item) && item.value) === key;
  const item = typeof key === 'number' ? node.items[key] : node.items.find(isNamed);
  return item ? { start: item, value: item } : undefined;
}

/** The line, from 0, of as much of the path as exists. In a list, a string picks that item, or the one of that `type`. */
export function lineOfField(yaml: string, field: readonly (string | number)[]): number {
  const lineCounter = new LineCounter();
  let node: unknown = parseDocument(yaml, { lineCounter }).contents;
  let offset = 0;
  for (const key of field) {
    const next = step(node, key);
    if (!next) break;
    if (isNode(next.start)) offset = next.start.range?.[0] ?? offset;
    node = next.value;
  }
  return lineCounter.linePos(offset).line - 1;
}
