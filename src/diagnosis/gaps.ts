import { at } from '../model/field';
import { isDeleting, namespaceOf, ownersOf, type KubeObject } from '../model/object';
import { isHearsay } from '../model/printed';
import { groupKindOf, kindKey } from '../model/ref';
import type { Gap } from '../model/report';
import { named } from '../rules/fault';
import type { KindSpec } from '../rules/pack';
import { counted } from '../text/plural';
import type { SearchContext } from './inquiry';
import type { Result } from './search';

function isAbout({ kind }: Gap, spec: KindSpec): boolean {
  return kind === spec.kind || kind === kindKey(spec);
}

/** Manifests, settings and the like have no health. Finding no trouble in them says nothing. */
function nothingJudged({ snapshot, rulebook }: SearchContext, clusterKinds: readonly KindSpec[]): Gap[] {
  const isJudged = (object: KubeObject): boolean =>
    isDeleting(object) ||
    isHearsay(object) ||
    (!rulebook.of(object).rules.some(({ onlyHolds }) => onlyHolds) &&
      Object.keys(at(object, 'status') ?? {}).length > 0);
  if (clusterKinds.every((kind) => snapshot.coverage(kind) !== 'not-collected')) return [];
  if (snapshot.kinds().some((kind) => snapshot.list(kind).some(isJudged))) return [];
  const message = 'No object that was read has a status to judge. Collect the objects as the cluster holds them.';
  return [{ reason: 'nothing-judged', message, hidesClusters: true }];
}

/** Trouble is somebody else's only if the kinds that would tie it to a cluster were read. */
function untiedTrouble({ snapshot, rulebook }: SearchContext, clusters: readonly KubeObject[], result: Result): Gap[] {
  if (result.findings.some(({ severity }) => severity !== 'info')) return [];
  const notices = result.findings.filter(({ cluster, code }) => !cluster && code !== 'paused');
  const troubled = [...result.otherTrouble, ...notices.flatMap(({ chain }) => chain)].flatMap(
    (ref) => snapshot.resolve(ref) ?? [],
  );
  if (troubled.length === 0) return [];
  const ties = [
    ...clusters.flatMap((cluster) => rulebook.gather(cluster, (rules) => rules.vitalKinds?.(cluster)).slice(0, 1)),
    ...troubled.flatMap((object) =>
      ownersOf(object)
        .filter((owner) => rulebook.of(owner).spec?.watched)
        .map(
          (owner) =>
            [groupKindOf(owner), rulebook.of(owner).spec?.namespaced ? namespaceOf(object) : undefined] as const,
        ),
    ),
  ];
  const [kind, namespace] =
    ties.find((tie) => snapshot.list(...tie).length === 0 && snapshot.coverage(...tie) !== 'complete') ?? [];
  if (!kind) return [];
  const message = `No ${kind.kind} was read, so nothing shows whether a cluster depends on the ${counted(troubled.length, 'object')} in trouble.`;
  return [{ reason: 'not-collected', message, kind: kind.kind, namespace, hidesClusters: true }];
}

/** An expression that fails has judged nothing. */
function failedExpressions({ snapshot, rulebook }: SearchContext): Gap[] {
  return rulebook.packs.flatMap(({ name, path, cel }) => {
    const gaps = new Map<string, Gap>();
    for (const object of [...cel.failingKinds.values()].flatMap((kind) => snapshot.list(kind)))
      for (const [source, why] of cel.failuresOn(object) ?? []) {
        const message = `The expression \`${source}\` of pack ${name} failed on ${named(object)}: ${why}.`;
        if (!gaps.has(source))
          gaps.set(source, { reason: 'pack-expression', message, kind: object.kind, path, hidesClusters: true });
      }
    return [...gaps.values()];
  });
}

/** The source's gaps, marked where a whole cluster may be behind one, and those that only the search can see. */
export function gapsOf(context: SearchContext, clusters: readonly KubeObject[], result: Result): Gap[] {
  const { snapshot, rulebook } = context;
  const clusterKinds = rulebook.kinds.filter(({ isCluster, watched }) => isCluster && watched);
  // With no cluster in sight, whatever a search starts from is all that there is to judge.
  const vital = clusters.length > 0 ? clusterKinds : rulebook.kinds.filter(({ watched, swept }) => watched ?? swept);
  const gaps = snapshot
    .gaps()
    .map((gap) => (vital.some((spec) => isAbout(gap, spec)) ? { hidesClusters: true, ...gap } : gap));
  const unmentioned = clusterKinds.flatMap((spec): Gap[] => {
    const reason = snapshot.coverage(spec);
    if (reason !== 'stale' || gaps.some((gap) => gap.hidesClusters && (!gap.kind || isAbout(gap, spec)))) return [];
    const message = `The list of ${spec.plural} is ${reason}, so a cluster may be missing or out of date.`;
    return [{ reason, message, kind: spec.kind, hidesClusters: true }];
  });
  const unseen = clusters.length > 0 ? untiedTrouble(context, clusters, result) : nothingJudged(context, clusterKinds);
  return [...gaps, ...unmentioned, ...unseen, ...failedExpressions(context)];
}
