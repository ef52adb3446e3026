import { isFields, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import { groupOf, type GroupKind } from '../../model/ref';
import type { Inquiry } from '../../rules/inquiry';

export interface Reference {
  kind: GroupKind;
  namespace: string | undefined;
  name: string;
  field: (string | number)[];
}

const MAX_DEPTH = 5;

/** Reads both `{apiVersion, kind, name}` and `{apiGroup, kind, name}`. With neither, the group is the referrer's. */
export function referenceAt(object: KubeObject, ...field: (string | number)[]): Reference | undefined {
  const part = (key: string): string | undefined => textAt(object, ...field, key);
  const [kind, name, apiVersion] = [part('kind'), part('name'), part('apiVersion')];
  if (!kind || !name) return undefined;
  const implied = /^(?:Secret|ConfigMap|Service|Node|Pod)$/.test(kind) ? '' : groupOf(object.apiVersion);
  const group = part('apiGroup') ?? part('group') ?? (apiVersion ? groupOf(apiVersion) : implied);
  return { kind: { group, kind }, namespace: part('namespace') ?? namespaceOf(object), name, field };
}

export function follow(object: KubeObject, inquiry: Inquiry, ...field: string[]): KubeObject | undefined {
  const reference = referenceAt(object, ...field);
  return reference && inquiry.get(reference.kind, reference.namespace, reference.name);
}

/** Every field under `spec` that is named and shaped like a reference. Templates describe other objects. */
export function referencesOf(object: KubeObject): Reference[] {
  const search = (value: unknown, field: (string | number)[], key: string): Reference[] => {
    if (field.length > MAX_DEPTH || /template$/i.test(key)) return [];
    if (Array.isArray(value)) return value.flatMap((item: unknown, index) => search(item, [...field, index], key));
    if (!isFields(value)) return [];
    const reference = /Ref(?:erence)?s?$/.test(key) ? referenceAt(object, ...field) : undefined;
    return reference
      ? [reference]
      : Object.entries(value).flatMap(([name, child]) => search(child, [...field, name], name));
  };
  return search(object.spec, ['spec'], 'spec');
}
