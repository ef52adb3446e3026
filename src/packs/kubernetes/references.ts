import { isFields, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import { groupOf, type GroupKind } from '../../model/ref';
import type { Index, Inquiry } from '../../rules/inquiry';

type Field = (string | number)[];

export interface Reference {
  kind: GroupKind;
  namespace: string | undefined;
  name: string;
  field: Field;
}

const MAX_DEPTH = 5;

/** Reads both `{apiVersion, kind, name}` and `{apiGroup, kind, name}`. With neither, the group is the referrer's. */
export function referenceAt(object: KubeObject, ...field: Field): Reference | undefined {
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

/** The fields under `spec` for which `read` gives something. Templates describe other objects. */
function search<Found>(object: KubeObject, read: (field: Field, key: string) => Found | undefined): Found[] {
  const within = (value: unknown, field: Field, key: string): Found[] => {
    if (field.length > MAX_DEPTH || /template$/i.test(key)) return [];
    if (Array.isArray(value)) return value.flatMap((item: unknown, index) => within(item, [...field, index], key));
    const found = read(field, key);
    if (found) return [found];
    return isFields(value)
      ? Object.entries(value).flatMap(([name, child]) => within(child, [...field, name], name))
      : [];
  };
  return within(object.spec, ['spec'], 'spec');
}

/** Every field under `spec` that is named and shaped like a reference. */
export function referencesOf(object: KubeObject): Reference[] {
  return search(object, (field, key) => (/Ref(?:erence)?s?$/.test(key) ? referenceAt(object, ...field) : undefined));
}

const BY_NAME: Index = { name: 'named', keysOf: ({ metadata }) => [metadata.name] };

/** A reference with only a name, such as `subnetRef` or `poolName`, has its kind in its key. */
export function namedReferents(object: KubeObject, inquiry: Inquiry): KubeObject[] {
  return search(object, (field, key) => {
    const [, stem] = /^(\w{3,}?)(?:Id)?(?:Ref(?:erence)?s?|Names?)$/.exec(key) ?? [];
    const name =
      stem && !referenceAt(object, ...field) && (textAt(object, ...field, 'name') ?? textAt(object, ...field));
    if (!stem || !name) return undefined;
    const places = new Set([textAt(object, ...field, 'namespace') ?? namespaceOf(object) ?? '', '']);
    return [...places]
      .flatMap((namespace) => inquiry.lookUp(BY_NAME, namespace, name))
      .find((other) => other !== object && other.kind.toLowerCase().endsWith(stem.toLowerCase()));
  });
}

/** The Secrets that its controller logs in with. */
export function credentialsOf(object: KubeObject): Reference[] {
  return search(object, (field, key): Reference | undefined => {
    const [name, kind = 'Secret'] = [textAt(object, ...field, 'name'), textAt(object, ...field, 'kind')];
    const namespace = textAt(object, ...field, 'namespace') ?? namespaceOf(object);
    const isLogin = /^identityRef$|^clientSecret$|c(?:redentials?|ertificates)(?:Secret)?Ref$/i.test(key);
    return isLogin && name && namespace && kind === 'Secret'
      ? { kind: { group: '', kind }, namespace, name, field }
      : undefined;
  });
}
