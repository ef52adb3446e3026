// What a user's pack reads of objects, as its expressions show. It cannot list fields to keep, as a built-in one does.
import type { PackReads } from '../../redaction/kept-fields';
import { globs } from '../data/patterns';
import { wordsIn } from './compile-expression';
import type { PackData } from './schema';

const NAMING = new Set(['name', 'namespace', 'ref', 'whose', 'equals', 'workloadsIn']);

/** Every text in a pack's data, with the keys above it. */
export function* textsIn(value: unknown, keys: string[] = []): Generator<{ text: string; keys: string[] }> {
  if (typeof value === 'string') yield { text: value, keys };
  else if (Array.isArray(value)) for (const item of value) yield* textsIn(item, keys);
  else if (typeof value === 'object' && value)
    for (const [key, child] of Object.entries(value)) if (key !== 'fields') yield* textsIn(child, [...keys, key]);
}

export function readsOf({ kinds, advice }: PackData): PackReads {
  const all = [...textsIn({ kinds, advice })];
  const expressions = all
    .filter(({ keys }) => keys.at(-1) === 'source')
    .map(({ text, keys }) => ({ ...wordsIn(text), isName: NAMING.has(keys.at(-2) ?? '') }));
  const texts = new Set(expressions.flatMap((expression) => expression.texts));
  const named = all.filter(({ keys }) => keys.at(-1) === 'kind').map(({ text }) => text);
  const isNamed = globs(advice.some(({ kind, when }) => when && !kind) ? ['*'] : named);
  return {
    isAbout: (kind) => isNamed(kind) || texts.has(kind),
    keys: new Set(expressions.flatMap(({ keys }) => keys)),
    nameKeys: new Set(expressions.flatMap(({ keys, isName }) => (isName ? keys : []))),
    texts,
  };
}
