import type { KubeObject } from '../model/object';
import { kindKey, type GroupKind } from '../model/ref';
import { rememberingFor } from '../model/remember';
import type { NextStep } from '../model/report';
import type { KindNames } from '../model/source';
import type { PackReads } from '../redaction/kept-fields';
import { plural } from '../text/plural';
import type { Evaluator } from './data/expression';
import type { Rules } from './hooks';
import type { Inquiry } from './inquiry';
import type { KindData, PackData } from './load/schema';

export interface KindSpec extends KindNames {
  /** Read everywhere, from the start. The other kinds are read where the search needs them. */
  watched?: boolean;
  isCluster?: boolean;
  /** Read everywhere on a server that holds no cluster, where its own trouble is all there is to find. */
  swept?: boolean;
}

export type FinalizerSpec = PackData['finalizers'][number];
export type ConditionSpec = NonNullable<KindData['conditions']>[string] & { type: string };

export interface UserPack {
  path: string;
  /** It is in the user's config folder, so every command loads it unasked. */
  isAlwaysLoaded: boolean;
  reads: PackReads;
}

/** All about one system, ready to be asked. */
export interface Advice extends NextStep {
  /** No advice after it holds. */
  instead?: boolean;
}

export interface Pack {
  name: string;
  data: PackData;
  /** Of a user's pack. */
  path?: string;
  user?: UserPack;
  cel: Evaluator;
  kinds: readonly KindSpec[];
  finalizers: readonly FinalizerSpec[];
  rules: readonly Rules[];
  advise(cause: KubeObject, code: string, errors: readonly string[], inquiry: Inquiry): Advice[];
  /** The advice that is marked `aside`. */
  asides: Pack['advise'];
}

export function pluralOf(kind: string): string {
  return plural(kind.toLowerCase());
}

/** Each kind once, as the pack that has the last word gives it. */
export function kindsIn(packs: readonly Pack[]): KindSpec[] {
  return [...new Map(packs.toReversed().flatMap(({ kinds }) => kinds.map((kind) => [kindKey(kind), kind]))).values()];
}

/** The rules that name the kind, then those that match it, then those for every kind. */
export function rulesFor(packs: readonly Pack[], kind: GroupKind): Rules[] {
  const all = packs.flatMap((pack) => pack.rules);
  return [
    ...all.filter((rules) => rules.kinds?.some((named) => named.kind === kind.kind && named.group === kind.group)),
    ...all.filter((rules) => rules.matches?.(kind)),
    ...all.filter((rules) => !rules.kinds && !rules.matches),
  ];
}

/** What leaks is the last warning before a write, so here a user's pack only fills gaps. */
const finalizersIn = rememberingFor((packs: readonly Pack[]) =>
  [...packs.filter(({ user }) => !user), ...packs.filter(({ user }) => user)].flatMap((pack) => pack.finalizers),
);

export function finalizerSpec(packs: readonly Pack[], kind: GroupKind, name: string): FinalizerSpec | undefined {
  const named = finalizersIn(packs).filter((spec) =>
    spec.name.endsWith('*') ? name.startsWith(spec.name.slice(0, -1)) : spec.name === name,
  );
  return named.find((spec) => spec.kind && kindKey(spec.kind) === kindKey(kind)) ?? named.find((spec) => !spec.kind);
}

/** Nothing for a condition that no pack lists. */
export function conditionSpec(packs: readonly Pack[], kind: GroupKind, type: string): ConditionSpec | undefined {
  return rulesFor(packs, kind)
    .flatMap((rules) => rules.conditions ?? [])
    .find((spec) => spec.type === type);
}
