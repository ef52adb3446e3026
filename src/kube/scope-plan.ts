import { kindKey, type GroupKind } from '../model/ref';
import type { Need } from '../model/source';
import type { KindSpec } from '../rules/pack';
import type { ApiResource, Discovery } from './discovery';
import type { FeedState } from './feed';
import { scopeKey, type Scope } from './scope';

export interface PlannedScope extends Scope {
  /** Followed from the start, as opposed to needed for now. */
  watched: boolean;
  /** What it means when this scope is forbidden: nothing, because another scope stands for it; a gap; or worse. */
  ifForbidden: 'nothing' | 'gap' | 'hides-clusters';
}

export interface Wishes {
  kinds: readonly KindSpec[];
  needs: readonly Need[];
  /** The user asked about this namespace alone. */
  namespace?: string;
  /** Where to look without the right to look everywhere. */
  fallback: string;
}

// Every provider has kinds of its own, and one that is left behind has no Machine to lead to it.
const PROVIDER_GROUP = /^(infrastructure|controlplane|bootstrap)\.cluster\.x-k8s\.io$/;
const PROVIDER_KIND = /(Cluster|Machine|MachinePool|ControlPlane|Config)$/;
/** Too many to read in every namespace. */
const NEVER_EVERYWHERE = new Set(['Pod', 'Secret', 'ConfigMap', 'Event', 'Event.events.k8s.io']);
/** Too large to read all for the sake of one. */
const BY_NAME = /^(ConfigMap$|PersistentVolume$|CustomResourceDefinition\.|MachineConfig\.)/;
/** A kind that is needed in this many namespaces is cheaper to read in all. */
const WIDEN_AT = 24;
const BUILT_IN_GROUP = /^[a-z]*$|^[a-z.]+\.k8s\.io$/;

function watchedResources(discovery: Discovery, kinds: readonly KindSpec[]): ApiResource[] {
  const known = kinds
    .filter((kind) => kind.watched)
    .toSorted((a, b) => Number(b.isCluster ?? 0) - Number(a.isCluster ?? 0));
  const providers = discovery
    .resources()
    .filter(({ group, kind }) => PROVIDER_GROUP.test(group) && PROVIDER_KIND.test(kind));
  return [...new Set([...known.flatMap((kind) => discovery.find(kind) ?? []), ...providers])];
}

function neededScopes(discovery: Discovery, needs: readonly Need[]): Scope[] {
  return needs.flatMap((need) => {
    if (need.type === 'logs') return [];
    const resource =
      need.type === 'objects'
        ? discovery.find(need.kind)
        : discovery.resources().find(({ group, plural }) => group === need.group && plural === need.plural);
    const [name, having] = need.type === 'objects' ? [need.name, need.having] : [];
    if (!resource?.verbs.includes(name ? 'get' : 'list')) return [];
    return [{ resource, namespace: (resource.namespaced && need.namespace) || undefined, name, having }];
  });
}

/** Whether a cluster's trouble may be behind a kind that cannot be read. Built-in kinds only explain trouble. */
export function holdsTrouble(kind: GroupKind): boolean {
  return !BUILT_IN_GROUP.test(kind.group);
}

/** The scopes that would serve one wish, from wide to narrow. */
type Ladder = readonly PlannedScope[];

function watchedLadder(resource: ApiResource, { namespace: asked, fallback }: Wishes): Ladder {
  const isInQuestion = holdsTrouble(resource) && (resource.namespaced || !asked);
  const everywhere = { resource, watched: true, ifForbidden: isInQuestion ? 'hides-clusters' : 'gap' } as const;
  if (!resource.namespaced) return [everywhere];
  if (!asked) return [everywhere, { ...everywhere, namespace: fallback, ifForbidden: 'nothing' }];
  return [
    { ...everywhere, ifForbidden: 'nothing' },
    { ...everywhere, namespace: asked },
  ];
}

function neededLadder({ resource, namespace, name, having }: Scope, isWide: boolean, fallback: string): Ladder {
  if (having) return [{ resource, having, watched: false, ifForbidden: 'gap' }];
  const kind = kindKey(resource);
  const scopes: Scope[] = [];
  if (isWide && !NEVER_EVERYWHERE.has(kind)) scopes.push({ resource });
  if (namespace && !(name && BY_NAME.test(kind))) scopes.push({ resource, namespace });
  if (name) scopes.push({ resource, namespace, name });
  const narrowest = scopes.at(-1);
  if (resource.namespaced && !namespace && !name) scopes.push({ resource, namespace: fallback });
  return scopes.map((scope) => ({ ...scope, watched: false, ifForbidden: scope === narrowest ? 'gap' : 'nothing' }));
}

/** The kinds that are asked for everywhere, or are cheaper to read that way. */
function wideResources(scopes: readonly Scope[]): ApiResource[] {
  const demand = new Map<ApiResource, Set<string | undefined>>();
  for (const { resource, namespace, name } of scopes) {
    const staysNarrow = name && (BY_NAME.test(kindKey(resource)) || (resource.namespaced && !namespace));
    if (!staysNarrow) demand.set(resource, (demand.get(resource) ?? new Set()).add(namespace));
  }
  return [...demand].flatMap(([resource, where]) => (where.has(undefined) || where.size >= WIDEN_AT ? [resource] : []));
}

/**
 * The scopes to read, clusters first. Each wish takes the widest scope of its ladder that is not forbidden: one list
 * of a namespace serves many needs, and proves what is missing from it.
 */
export function planScopes(
  discovery: Discovery,
  wishes: Wishes,
  stateOf: (key: string) => FeedState | undefined,
): Map<string, PlannedScope> {
  const watched = watchedResources(discovery, wishes.kinds);
  const needed = neededScopes(discovery, wishes.needs);
  const wide = new Set([...watched, ...wideResources(needed)]);
  const ladders = [
    ...watched.map((resource) => watchedLadder(resource, wishes)),
    ...needed.map((scope) => neededLadder(scope, wide.has(scope.resource), wishes.fallback)),
  ];

  const plan = new Map<string, PlannedScope>();
  for (const ladder of ladders) {
    let isServed = false;
    for (const scope of ladder) {
      const key = scopeKey(scope);
      const [state, planned] = [stateOf(key), plan.get(key)];
      // A narrow feed stays until the wide one that replaces it has loaded.
      if (isServed && !state) continue;
      if (!planned || planned.ifForbidden === 'nothing')
        plan.set(key, { ...scope, watched: planned?.watched || scope.watched });
      if (state === 'current' || state === 'stale') break;
      isServed ||= state !== 'forbidden';
    }
  }
  return plan;
}
