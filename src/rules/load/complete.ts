// What may be written at a place in a pack, by the JSON schema.
import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { packJsonSchema, type JsonSchema } from './json-schema';

export interface Completion {
  label: string;
  /** Replaces the word at the cursor. */
  text: string;
  isField: boolean;
  description?: string;
}

const MARK = 'RefloatCursor';
const ITEM = 0;
let root: JsonSchema | undefined;

function formsOf(schema: unknown): JsonSchema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const form: JsonSchema = { ...schema };
  return [form, ...(form.anyOf ?? []).flatMap(formsOf)];
}

function formsAt(path: readonly (string | typeof ITEM)[]): JsonSchema[] {
  return path.reduce(
    (forms, key) =>
      forms.flatMap((form) =>
        formsOf(key === ITEM ? form.items : (form.properties?.[key] ?? form.additionalProperties)),
      ),
    formsOf((root ??= packJsonSchema())),
  );
}

function fieldsIn(forms: readonly JsonSchema[], taken: readonly unknown[], ending: string): Completion[] {
  return forms
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([label]) => !taken.includes(label))
    .map(([label, field]) => ({
      label,
      text: label + ending,
      isField: true,
      description: formsOf(field)[0]?.description,
    }));
}

function valuesIn(forms: readonly JsonSchema[]): Completion[] {
  const values = forms.flatMap((form) => form.enum ?? form.const ?? (form.type === 'boolean' ? [true, false] : []));
  return values.map((value) => {
    const text = value === 'True' || value === 'False' ? `'${value}'` : String(value);
    return { label: String(value), text, isField: false };
  });
}

export function completionsAt(text: string, offset: number): Completion[] {
  const before = text.slice(0, offset).replace(/(?<![\w/])[\w/]+$/, '');
  const after = text.slice(offset).replace(/^[\w/]+/, '');
  const isValue = /: +$/.test(before.slice(-80));
  const ending = isValue || after.startsWith(':') ? '' : ': ';
  let completions: Completion[] = [];
  visit(parseDocument(before + MARK + ending + after), {
    Scalar(_key, { value }, ancestors) {
      if (value !== MARK) return undefined;
      const path = ancestors.flatMap((node): (string | typeof ITEM)[] =>
        isSeq(node) ? [ITEM] : isPair(node) && isScalar(node.key) ? [String(node.key.value)] : [],
      );
      const holder = ancestors.findLast(isMap);
      const taken = holder?.items.map(({ key }) => isScalar(key) && key.value) ?? [];
      completions = isValue ? valuesIn(formsAt(path)) : fieldsIn(formsAt(path.slice(0, -1)), taken, ending);
      return visit.BREAK;
    },
  });
  return completions;
}
