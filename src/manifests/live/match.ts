import { textAt } from '../../model/field';
import type { Located } from '../../model/manifest';
import { namespaceOf, refOf, uidOf, type KubeObject } from '../../model/object';
import { sameKind, kindKey, refKey, type GroupKind, type Ref } from '../../model/ref';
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
  selected: Selected;
  site: SelectedSite;
  object: KubeObject;
  target: Located;
  /** Every object that fits, where the user chose this one among several. */
  choices?: Located[];
}

export type Absence = 'not-found' | 'forbidden' | 'stale' | 'unread';
export type Match =
  | Found
  | { state: 'ambiguous'; choices: Located[] }
  | { state: 'absent'; absences: { selected: Selected; absence: Absence }[] };

/** The user's answers, by `identityKey`, the latest last. */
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

/** A finding of the management cluster marks what lies in a guest. */
export function isTarget({ target }: Found, { guest, ...ref }: Ref): boolean {
  return refKey(ref) === refKey(target.ref) && (guest === undefined || guest === target.site);
}

export function identityKey({ kind, namespace = '', name }: Identity): string {
  return `${kindKey(kind)}/${namespace}/${name}`;
}

/** The server ignores a namespace on a cluster-scoped object, and kustomize puts one there. */
function namespaceIn(selected: Selected, { kind, namespace }: Identity): string | undefined {
  return selected.kinds.find((known) => sameKind(known, kind))?.namespaced === false ? undefined : namespace;
}

function candidatesIn(selected: Selected, identity: Identity): Found[] {
  const { kind, name } = identity;
  const namespace = namespaceIn(selected, identity);
  const source = { key: selected.key, name: selected.name };
  return selected.sites.flatMap((site) => {
    const objects = namespace
      ? [site.snapshot.get(kind, namespace, name) ?? []].flat()
      : site.snapshot.list(kind).filter((object) => object.metadata.name === name);
    return objects
      .toSorted((a, b) => (namespaceOf(a) ?? '').localeCompare(namespaceOf(b) ?? ''))
      .map((object): Found => {
        return { state: 'found', selected, site, object, target: { source, ref: refOf(object), site: site.id } };
      });
  });
}

/** A uid tells the objects of one source apart. A dump has the uids of its cluster, so it cannot tell those two. */
function evident(candidates: readonly Found[], { uid }: Identity): Found | undefined {
  if (candidates.length === 1) return candidates[0];
  const [first, ...others] = candidates.filter(({ object }) => uid && uidOf(object) === uid);
  return others.every(({ selected }) => selected === first?.selected) ? first : undefined;
}

export function match(sources: readonly Selected[], identity: Identity, choices: Choices = new Map()): Match {
  const candidates = sources.flatMap((selected) => candidatesIn(selected, identity));
  if (candidates.length === 0)
    return {
      state: 'absent',
      absences: sources.map((selected) => ({ selected, absence: absenceOf(selected, identity) })),
    };

  const choice = choices.get(identityKey(identity));
  // A file is meant for one cluster, so one answer serves its other manifests.
  const home = (choice ?? [...choices.values()].at(-1))?.source.key;
  const atHome = candidates.filter(({ selected }) => selected.key === home);
  const chosen =
    choice && atHome.find(({ target }) => target.site === choice.site && refKey(target.ref) === refKey(choice.ref));
  // Once the chosen object has gone, or its source, a namesake elsewhere does not take its place unasked.
  const found = chosen ?? evident(choice || atHome.length > 0 ? atHome : candidates, identity);
  const offered = candidates.map(({ target }) => target);
  if (!found) return { state: 'ambiguous', choices: offered };
  return found === evident(candidates, identity) ? found : { ...found, choices: offered };
}

function absenceOf(selected: Selected, identity: Identity): Absence {
  const { link, sites } = selected;
  if (link.state === 'stale') return 'stale';
  return ABSENCE[
    sites[0]?.snapshot.coverage(identity.kind, namespaceIn(selected, identity), identity.name) ?? 'not-collected'
  ];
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
