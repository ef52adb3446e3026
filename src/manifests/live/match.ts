import { textAt } from '../../model/field';
import type { Located } from '../../model/manifest';
import { namespaceOf, refOf, uidOf, type KubeObject } from '../../model/object';
import { sameKind, kindKey, refKey, type GroupKind } from '../../model/ref';
import type { Coverage } from '../../model/snapshot';
import type { Need } from '../../model/source';
import { isPlaceholder, type Manifest } from '../../rules/lint/manifest';
import type { Selected, SelectedSite } from './selected';
import { FILE_KINDS } from '../packs';

/** An object as a file names it. */
export interface Identity {
  kind: GroupKind;
  namespace?: string;
  name: string;
  uid?: string;
}

export interface Found {
  state: 'found';
  site: SelectedSite;
  object: KubeObject;
  target: Located;
  /** Every object that fits, where the user chose this one among several. */
  choices?: Located[];
}

export type Absence = 'not-found' | 'forbidden' | 'stale' | 'unread';
export type Match = Found | { state: 'ambiguous'; choices: Located[] } | { state: Absence };

/** The user's answers, by `identityKey`. */
export type Choices = ReadonlyMap<string, Located>;

const ABSENCE: Readonly<Record<Coverage, Absence>> = {
  complete: 'not-found',
  forbidden: 'forbidden',
  stale: 'stale',
  'not-collected': 'unread',
};
/** Past so many names of one kind in one namespace, one list costs the server less than a watch for each. */
const NAMES_WORTH_A_LIST = 5;
const NEVER_ON_A_SERVER = /^(?:kustomize\.config\.k8s\.io|config\.kubernetes\.io|skaffold|kind\.x-k8s\.io)$/;

export function identityOf({ kind, name, namespace, value }: Manifest): Identity | undefined {
  if (!name || !kind.kind || isPlaceholder(name) || isPlaceholder(namespace)) return undefined;
  if (FILE_KINDS.some((known) => known === kind) || NEVER_ON_A_SERVER.test(kind.group)) return undefined;
  return { kind, name, namespace, uid: textAt(value, 'metadata', 'uid') };
}

export function identityKey({ kind, namespace = '', name }: Identity): string {
  return `${kindKey(kind)}/${namespace}/${name}`;
}

/** The server ignores a namespace on a cluster-scoped object, and kustomize puts one there. */
function namespaceIn(selected: Selected, { kind, namespace }: Identity): string | undefined {
  return selected.kinds.find((known) => sameKind(known, kind))?.namespaced === false ? undefined : namespace;
}

export function match(selected: Selected, identity: Identity, choices?: Choices): Match {
  const { kind, name, uid } = identity;
  const namespace = namespaceIn(selected, identity);
  const candidates = selected.sites.flatMap((site) => {
    const objects = namespace
      ? [site.snapshot.get(kind, namespace, name) ?? []].flat()
      : site.snapshot.list(kind).filter((object) => object.metadata.name === name);
    return objects
      .toSorted((a, b) => (namespaceOf(a) ?? '').localeCompare(namespaceOf(b) ?? ''))
      .map((object): Found => ({ state: 'found', site, object, target: { ref: refOf(object), site: site.id } }));
  });
  const [first] = candidates;
  if (!first) return { state: absenceOf(selected, kind, namespace, name) };
  const exact = candidates.length === 1 ? first : candidates.find(({ object }) => uid && uidOf(object) === uid);
  if (exact) return exact;

  const offered = candidates.map(({ target }) => target);
  const choice = choices?.get(identityKey(identity));
  const chosen =
    choice && candidates.find(({ target }) => target.site === choice.site && refKey(target.ref) === refKey(choice.ref));
  return chosen ? { ...chosen, choices: offered } : { state: 'ambiguous', choices: offered };
}

function absenceOf({ link, sites }: Selected, kind: GroupKind, namespace: string | undefined, name: string): Absence {
  if (link.state === 'stale') return 'stale';
  return ABSENCE[sites[0]?.snapshot.coverage(kind, namespace, name) ?? 'not-collected'];
}

/** What must be read to match these. */
export function needsOf(selected: Selected, identities: readonly Identity[]): Need[] {
  const shelves = new Map<string, { kind: GroupKind; namespace?: string; names: Set<string> }>();
  for (const identity of identities) {
    const [{ kind, name }, namespace] = [identity, namespaceIn(selected, identity)];
    const key = identityKey({ kind, namespace, name: '' });
    const shelf = shelves.get(key) ?? { kind, namespace, names: new Set() };
    shelves.set(key, shelf);
    shelf.names.add(name);
  }
  return [...shelves.values()].flatMap(({ kind, namespace, names }): Need[] =>
    namespace && names.size > NAMES_WORTH_A_LIST
      ? [{ type: 'objects', kind, namespace }]
      : [...names].map((name) => ({ type: 'objects', kind, namespace, name })),
  );
}
