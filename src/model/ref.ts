import { remembering } from './remember';

/** Names an object, a cloud resource (`apiVersion: 'aws'`) or a file. */
export interface Ref {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  /** The site that holds it, where that is a guest of the site that speaks of it. `locate` finds it there. */
  guest?: string;
}

/** A kind in any version. The core group is the empty string. */
export interface GroupKind {
  group: string;
  kind: string;
}

export const groupOf = remembering((apiVersion) => apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/'))));

export function groupKindOf(typed: { apiVersion: string; kind: string }): GroupKind {
  return { group: groupOf(typed.apiVersion), kind: typed.kind };
}

export function sameKind(a: GroupKind, b: GroupKind): boolean {
  return a.kind === b.kind && a.group === b.group;
}

export function isKind(typed: { apiVersion: string; kind: string }, kind: GroupKind): boolean {
  return typed.kind === kind.kind && groupOf(typed.apiVersion) === kind.group;
}

/** A search looks a kind up millions of times, and a string that is built anew is hashed anew. */
const keysIn = remembering((group) => remembering((kind) => `${kind}.${group}`));

export function kindKey({ group, kind }: GroupKind): string {
  return group ? keysIn(group)(kind) : kind;
}

/** The same for every version of one object. */
export function refKey(ref: Ref): string {
  const key = `${kindKey(groupKindOf(ref))}/${ref.namespace ?? ''}/${ref.name}`;
  return ref.guest ? `${ref.guest} ${key}` : key;
}

/** As a sentence names it: `HostedCluster clusters/demo`. */
export function refLabel(ref: Ref): string {
  return `${ref.kind} ${ref.namespace ? `${ref.namespace}/` : ''}${ref.name}${ref.guest ? ' (guest)' : ''}`;
}
