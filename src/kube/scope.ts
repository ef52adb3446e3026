import { textAt } from '../model/field';
import { namespaceOf, type KubeObject } from '../model/object';
import { kindKey } from '../model/ref';
import type { Snapshot } from '../model/snapshot';
import { fieldSelectorOf, hasFieldValue, SELECTABLE, type FieldValue } from '../model/source';
import type { ApiResource } from './discovery';

/** What one list and watch reads: a kind everywhere, in a namespace, by one name, or by one field's value. */
export interface Scope {
  resource: ApiResource;
  namespace?: string;
  name?: string;
  having?: FieldValue;
}

export function scopeKey({ resource, namespace, name, having }: Scope): string {
  return `${kindKey(resource)}/${namespace ?? ''}/${name ?? ''}${having ? `?${fieldSelectorOf(having)}` : ''}`;
}

/** A feed that selects by a field leaves an object to one that follows it through every change, or the two would undo each other. */
export function isLeftToAnother(snapshot: Snapshot, { resource, having }: Scope, object: KubeObject): boolean {
  return having !== undefined && snapshot.coverage(resource, namespaceOf(object), object.metadata.name) === 'complete';
}

export function objectsIn(snapshot: Snapshot, scope: Scope): readonly KubeObject[] {
  const { resource, namespace, name, having } = scope;
  const objects = snapshot.list(resource, namespace);
  if (having) return objects.filter((one) => hasFieldValue(one, having) && !isLeftToAnother(snapshot, scope, one));
  return name ? objects.filter((object) => object.metadata.name === name) : objects;
}

/** The keys of every scope that could hold the object. */
export function keysHolding(resource: ApiResource, object: KubeObject): string[] {
  const namespaces = [undefined, namespaceOf(object)];
  return [
    ...namespaces.flatMap((namespace) =>
      [undefined, object.metadata.name].map((name) => scopeKey({ resource, namespace, name })),
    ),
    ...SELECTABLE.map((field) =>
      scopeKey({ resource, having: { field, value: textAt(object, ...field.split('.')) ?? '' } }),
    ),
  ];
}
