import type { KubeObject } from '../../model/object';
import type { Rules } from '../hooks';
import { kubectl } from '../kubectl';
import type { PackData } from '../load/schema';
import { pluralOf, type KindSpec, type Pack, type UserPack } from '../pack';
import { Evaluator } from './expression';
import { kindRules, namedKinds, type Workloads } from './kind-rules';
import { globs, nativePattern, type Pattern } from './patterns';

export interface PackSource {
  data: PackData;
  /** What data cannot say. Only a built-in pack has any. */
  code?: readonly Rules[];
  /** Of a user's pack: how its patterns run, and what it may print of an object. */
  user?: UserPack & { pattern(source: string): Pattern; printable(object: KubeObject): KubeObject };
}

/** The kinds that the pack names. One that `known` has keeps whatever this pack does not say of it. */
export function kindsOf({ kinds }: PackData, known: readonly KindSpec[] = []): KindSpec[] {
  const specs: KindSpec[] = [];
  for (const data of kinds)
    for (const { group, kind } of namedKinds(data) ?? []) {
      const isIt = (spec: KindSpec): boolean => spec.group === group && spec.kind === kind;
      const index = specs.findIndex(isIt);
      const before = specs[index] ??
        known.find(isIt) ?? { group, kind, plural: pluralOf(kind), namespaced: true, watched: true };
      const { plural = before.plural, shortNames = before.shortNames, scope, cluster = before.isCluster, read } = data;
      const namespaced = scope ? scope === 'Namespaced' : before.namespaced;
      const [watched, swept] = read
        ? [read === 'always', read === 'withoutClusters']
        : [before.watched === true || cluster, before.swept];
      specs[index < 0 ? specs.length : index] = {
        group,
        kind,
        plural,
        shortNames,
        namespaced,
        watched,
        swept,
        isCluster: cluster,
      };
    }
  return specs;
}

function adviceOf(advice: PackData['advice'], cel: Evaluator): Pack['advise'] {
  const entries = advice.map((entry) => ({ ...entry, isKind: globs(entry.kind ?? ['*']) }));
  return (self, code, errors, inquiry) =>
    entries
      .filter((entry) => (entry.code?.includes(code) ?? true) && entry.isKind(self.kind))
      .flatMap(({ match, when, text, url, instead, command: [verb, ...rest] = [] }) => {
        const found = match ? errors.map(cel.pattern(match)).find(Boolean) : undefined;
        if ((match && !found) || !cel.holds(when, { self, inquiry })) return [];
        const withGroups = text.map((part) =>
          typeof part === 'string'
            ? part.replace(/\$(\d)/g, (whole, group: string) => (found ? (found.groups[Number(group)] ?? '') : whole))
            : part,
        );
        return {
          text: cel.fill(withGroups, { self, inquiry }),
          instead,
          ...(url && { url }),
          ...(verb && { command: kubectl(verb, self, ...rest) }),
        };
      });
}

function assemble({ data, code = [], user }: PackSource, known: readonly KindSpec[], workloads: Workloads): Pack {
  const cel = new Evaluator(
    user ? (source) => user.pattern(source) : nativePattern,
    user && ((object) => user.printable(object)),
  );
  const declaresFinalizer = globs(data.finalizers.map(({ name }) => name));
  return {
    name: data.name,
    data,
    path: user?.path,
    user,
    cel,
    kinds: kindsOf(data, known),
    finalizers: data.finalizers,
    rules: [...code, ...data.kinds.map((kind) => kindRules(kind, { cel, workloads, declaresFinalizer }))],
    advise: adviceOf(
      data.advice.filter(({ aside }) => !aside),
      cel,
    ),
    asides: adviceOf(
      data.advice.filter(({ aside }) => aside),
      cel,
    ),
  };
}

/** Each pack before those that it needs, and users' before all: where two have an answer, the earlier wins. */
export function assemblePacks(sources: readonly PackSource[], workloads: Workloads): Pack[] {
  const packs: Pack[] = [];
  const seen = new Set<PackSource>();
  const add = (source: PackSource): void => {
    if (seen.has(source)) return;
    seen.add(source);
    sources.filter(({ data }) => source.data.needs.includes(data.name)).forEach(add);
    packs.unshift(
      assemble(
        source,
        packs.flatMap(({ kinds }) => kinds),
        workloads,
      ),
    );
  };
  sources.forEach(add);
  return packs;
}
