import { at } from '../model/field';
import { countOf } from '../rules/fault';
import { isDeleting, namespaceOf, ownersOf, type KubeObject } from '../model/object';
import { groupKindOf, kindKey } from '../model/ref';
import type { Gap } from '../model/report';
import type { KindSpec } from '../rules/pack';
import type { Scene } from './inquiry';
import type { Result } from './search';

function isAbout({ kind }: Gap, spec: KindSpec): boolean {
  return kind === spec.kind || kind === kindKey(spec);
}

/** Manifests, settings and the like have no health. Finding no trouble in them says nothing. */
function nothingJudged({ snapshot, rulebook }: Scene, clusterKinds: readonly KindSpec[]): Gap[] {
  const isJudged = (object: KubeObject): boolean =>
    isDeleting(object) ||
    (!rulebook.of(object).rules.some(({ onlyHolds }) => onlyHolds) &&
      Object.keys(at(object, 'status') ?? {}).length > 0);
  if (clusterKinds.every((kind) => snapshot.coverage(kind) !== 'not-collected')) return [];
  if (snapshot.kinds().some((kind) => snapshot.list(kind).some(isJudged))) return [];
  const message = 'No object that was read has a status to judge. Collect the objects as the cluster holds them.';
  return [{ reason: 'nothing-judged', message, hidesClusters: true }];
}

/** Trouble is somebody else's only if the kinds that would tie it to a cluster were read. */
function untiedTrouble({ snapshot, rulebook }: Scene, clusters: readonly KubeObject[], result: Result): Gap[] {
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
  const message = `No ${kind.kind} was read, so nothing shows whether a cluster depends on the ${countOf(troubled.length, 'object')} in trouble.`;
  return [{ reason: 'not-collected', message, kind: kind.kind, namespace, hidesClusters: true }];
}

/** The source's gaps, marked where a whole cluster may be behind one, and those that only the search can see. */
export function gapsOf(scene: Scene, clusters: readonly KubeObject[], result: Result): Gap[] {
  const { snapshot, rulebook } = scene;
  const clusterKinds = rulebook.kinds.filter((kind) => kind.isCluster);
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
  const unseen = clusters.length > 0 ? untiedTrouble(scene, clusters, result) : nothingJudged(scene, clusterKinds);
  return [...gaps, ...unmentioned, ...unseen];
}
