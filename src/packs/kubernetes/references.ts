import { isFields, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import { groupOf, type GroupKind } from '../../model/ref';
import { remembering, rememberingFor } from '../../model/remember';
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

/** How the key of any sort of reference ends. */
const POINTING_KEY = /(?:ref(?:erence)?s?|names?|secret)$/i;
const isPointing = remembering((key) => POINTING_KEY.test(key));
const isTemplate = remembering((key) => /template$/i.test(key));

/** A field whose key may point at something, with those of the same sort inside it. */
interface Pointer {
  field: Field;
  key: string;
  inner: Pointer[];
}

/** Templates describe other objects. */
function addPointers(value: unknown, field: Field, key: string, found: Pointer[]): void {
  if (field.length > MAX_DEPTH || isTemplate(key)) return;
  if (Array.isArray(value))
    return value.forEach((item: unknown, index) => addPointers(item, [...field, index], key, found));
  const inner = isPointing(key) ? [] : found;
  if (inner !== found) found.push({ field, key, inner });
  if (isFields(value)) for (const name of Object.keys(value)) addPointers(value[name], [...field, name], name, inner);
}

/** Several rules search each troubled object, and its spec is walked once for all of them. */
const pointersOf = rememberingFor(({ spec }: KubeObject): Pointer[] => {
  const pointers: Pointer[] = [];
  addPointers(spec, ['spec'], 'spec', pointers);
  return pointers;
});

/** The fields under `spec` for which `read` gives something. */
function search<Found>(object: KubeObject, read: (field: Field, key: string) => Found | undefined): Found[] {
  const all: Found[] = [];
  const visit = ({ field, key, inner }: Pointer): void => {
    const found = read(field, key);
    if (found) all.push(found);
    else inner.forEach(visit);
  };
  pointersOf(object).forEach(visit);
  return all;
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
