import type { FindingCode } from './finding-code';
import type { KeptFields } from '../redaction/kept-fields';
import { kindKey, type GroupKind } from '../model/ref';
import type { Rules } from './hooks';
import type { KindNames } from '../model/source';

export interface KindSpec extends KindNames {
  /** Read everywhere, from the start. The other kinds are read where the search needs them. */
  watched?: boolean;
  isCluster?: boolean;
  /** Read everywhere on a server that holds no cluster, where its own trouble is all there is to find. */
  swept?: boolean;
}

/** Declares the kinds of one API group. A kind is namespaced, and takes the regular plural, unless it says otherwise. */
export function kindsIn(group: string): (kind: string, traits?: Partial<KindSpec>) => KindSpec {
  return (kind, traits) => ({ group, kind, plural: pluralOf(kind), namespaced: true, ...traits });
}

export function pluralOf(kind: string): string {
  const lower = kind.toLowerCase();
  if (/(?:s|x|ch|sh)$/.test(lower)) return `${lower}es`;
  return /[^aeiou]y$/.test(lower) ? `${lower.slice(0, -1)}ies` : `${lower}s`;
}

export interface FinalizerSpec {
  /** A trailing `*` stands for any ending. */
  name: string;
  /** Absent where it means the same on every kind. */
  kind?: GroupKind;
  duty: string;
  leaks: string;
  /** Abandoning it leaves nothing behind, and `leaks` says what else happens. */
  leavesNothing?: true;
  /** Who releases it, where that is no workload that can be looked at. */
  releasedBy?: string;
  /** A command added it, and no controller will ever release it. */
  hasNoController?: boolean;
}

export interface ConditionSpec {
  type: string;
  healthy: 'True' | 'False' | 'any';
  meaning?: string;
  /** The other value is work under way, and may last this long. */
  busyFor?: number;
  /** Reasons that make the other value harmless. */
  harmless?: readonly string[];
  /** Reasons that are trouble whatever the value. */
  harmful?: readonly string[];
  /** Unknown is trouble too, as it always is for Ready and Available. Otherwise it means "not configured" or "not yet". */
  strict?: boolean;
  /** The other value is its controller's word for a failure, whatever the type's name. */
  failure?: boolean;
  /** It repeats what another object says, so the cause is looked for there. */
  relayed?: boolean;
  /** Nothing goes on until it is mended, so it outranks the errors that follow from it. */
  decisive?: boolean;
  /** What its being bad means, where its message has no class of its own. */
  code?: FindingCode;
}

/** What one family of controllers means. */
export interface System {
  name: string;
  kinds: readonly KindSpec[];
  finalizers: readonly FinalizerSpec[];
  rules: readonly Rules[];
  /** What its rules and remedies read that would not otherwise leave Refloat. */
  keeps?: readonly KeptFields[];
}

/** The rules that name the kind, then those that match it, then those for every kind. */
export function rulesFor(systems: readonly System[], kind: GroupKind): Rules[] {
  const all = systems.flatMap((system) => system.rules);
  return [
    ...all.filter((rules) => rules.kinds?.some((named) => kindKey(named) === kindKey(kind))),
    ...all.filter((rules) => rules.matches?.(kind)),
    ...all.filter((rules) => !rules.kinds && !rules.matches),
  ];
}

export function finalizerSpec(systems: readonly System[], kind: GroupKind, name: string): FinalizerSpec | undefined {
  const named = systems
    .flatMap((system) => system.finalizers)
    .filter((spec) => (spec.name.endsWith('*') ? name.startsWith(spec.name.slice(0, -1)) : spec.name === name));
  return named.find((spec) => spec.kind && kindKey(spec.kind) === kindKey(kind)) ?? named.find((spec) => !spec.kind);
}

/** Nothing for a condition that no system lists. */
export function conditionSpec(systems: readonly System[], kind: GroupKind, type: string): ConditionSpec | undefined {
  return rulesFor(systems, kind)
    .flatMap((rules) => rules.conditions ?? [])
    .find((spec) => spec.type === type);
}
