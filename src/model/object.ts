import { listAt, textAt, textsAt, timeAt } from './field';
import { refKey, type Ref } from './ref';

/** Only the identity is known to be there. Never mutated: a change is a new object. */
export interface KubeObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly [field: string]: unknown };
  readonly [field: string]: unknown;
}

export function isKubeObject(value: unknown): value is KubeObject {
  return Boolean(textAt(value, 'apiVersion') && textAt(value, 'kind') && textAt(value, 'metadata', 'name'));
}

/** Asked of every object many times over, so it reads its field directly. */
export function namespaceOf({ metadata: { namespace } }: KubeObject): string | undefined {
  return typeof namespace === 'string' && namespace !== '' ? namespace : undefined;
}

export function refOf(object: KubeObject): Ref {
  const { apiVersion, kind, metadata } = object;
  const namespace = namespaceOf(object);
  return namespace ? { apiVersion, kind, namespace, name: metadata.name } : { apiVersion, kind, name: metadata.name };
}

export function uidOf(object: KubeObject): string | undefined {
  return textAt(object.metadata, 'uid');
}

export function labelOf(object: KubeObject, key: string): string | undefined {
  return textAt(object.metadata, 'labels', key);
}

export function annotationOf(object: KubeObject, key: string): string | undefined {
  return textAt(object.metadata, 'annotations', key);
}

export function finalizersOf(object: KubeObject): string[] {
  return textsAt(object.metadata, 'finalizers');
}

export function createdAt(object: KubeObject): number | undefined {
  return timeAt(object.metadata, 'creationTimestamp');
}

export function deletingSince(object: KubeObject): number | undefined {
  return timeAt(object.metadata, 'deletionTimestamp');
}

export interface Owner {
  apiVersion: string;
  kind: string;
  name: string;
  uid?: string;
}

export function ownersOf(object: KubeObject): Owner[] {
  const owners: Owner[] = [];
  for (const owner of listAt(object.metadata, 'ownerReferences')) {
    const [apiVersion, kind, name] = [textAt(owner, 'apiVersion'), textAt(owner, 'kind'), textAt(owner, 'name')];
    if (apiVersion && kind && name) owners.push({ apiVersion, kind, name, uid: textAt(owner, 'uid') });
  }
  return owners;
}

export function isDeleting(object: KubeObject): boolean {
  return deletingSince(object) !== undefined;
}

export function keyOf(object: KubeObject): string {
  return refKey(refOf(object));
}

/** Names are reused, so the UIDs must agree where both are known. */
export function isOwnedBy(object: KubeObject, owner: KubeObject): boolean {
  const uid = uidOf(owner);
  return ownersOf(object).some(
    (ref) => ref.kind === owner.kind && ref.name === owner.metadata.name && (!uid || !ref.uid || ref.uid === uid),
  );
}
