// The other clusters that a management cluster knows.
import { listAt, textAt, textsAt } from '../../model/field';
import { annotationOf, refOf, type KubeObject } from '../../model/object';
import { isKind, refKey, refLabel, type GroupKind, type Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import { awsClusterFacts, hostedFacts, isExternallyManaged } from './cloud-facts';
import {
  AWS_CLUSTER,
  CLUSTER,
  CLUSTER_ANNOTATION,
  CLUSTER_DEPLOYMENT,
  HOSTED_CLUSTER,
  INFRASTRUCTURE,
  MANAGED_CLUSTER,
} from './packs';

/** A hub has its managed cluster's Infrastructure status as JSON, in a claim. */
function claimedInfraId(managed: KubeObject): string | undefined {
  const claims = listAt(managed, 'status', 'clusterClaims');
  const claim = claims.find((each) => textAt(each, 'name') === 'infrastructure.openshift.io');
  return /"infraName":\s*"([^"]+)"/.exec(textAt(claim, 'value') ?? '')?.[1];
}

type InfraIdField = readonly [GroupKind, (object: KubeObject) => string | undefined];

/** The kinds whose controllers tag resources with that id. */
const TAGGERS: readonly InfraIdField[] = [
  [HOSTED_CLUSTER, (object) => textAt(object, 'spec', 'infraID')],
  [CLUSTER, (object) => object.metadata.name],
  [INFRASTRUCTURE, (object) => textAt(object, 'status', 'infrastructureName')],
];

const KNOWERS: readonly InfraIdField[] = [
  ...TAGGERS,
  [CLUSTER_DEPLOYMENT, (object) => textAt(object, 'spec', 'clusterMetadata', 'infraID')],
  [MANAGED_CLUSTER, claimedInfraId],
];

const needsFor = (kinds: readonly GroupKind[]): Need[] => kinds.map((kind) => ({ type: 'objects', kind }));

export const NEIGHBOUR_NEEDS = needsFor([...TAGGERS.map(([kind]) => kind), AWS_CLUSTER]);
export const KNOWN_CLUSTER_NEEDS = needsFor(KNOWERS.map(([kind]) => kind));

/** By infra ID, the object that stands for each cluster; and the kinds that could not be listed. */
export function knownClusters(snapshot: Snapshot): { clusters: Map<string, Ref>; unlisted: string[] } {
  const entries = KNOWERS.flatMap(([kind, infraIdOf]) =>
    snapshot.list(kind).flatMap((object): [string, Ref][] => {
      const infraId = infraIdOf(object);
      return infraId ? [[infraId, refOf(object)]] : [];
    }),
  );
  const unlisted = KNOWERS.flatMap(([kind]) => (snapshot.coverage(kind) === 'complete' ? [] : kind.kind));
  return { clusters: new Map(entries.toReversed()), unlisted };
}

/** Who else may use the cluster's tags. Cluster API tags by the bare name, and a user may choose an infra ID. */
export function rivalOf(snapshot: Snapshot, target: Ref, infraId: string | undefined): string | undefined {
  const isInside = (other: KubeObject): boolean =>
    isKind(target, HOSTED_CLUSTER) && annotationOf(other, CLUSTER_ANNOTATION) === `${target.namespace}/${target.name}`;
  const rival = TAGGERS.flatMap(([kind, infraIdOf]) =>
    snapshot.list(kind).filter((other) => infraIdOf(other) === infraId),
  ).find((other) => refKey(refOf(other)) !== refKey(target) && !(isKind(other, CLUSTER) && isInside(other)));
  if (rival) return `${refLabel(refOf(rival))} uses the same tag`;
  return isKind(target, CLUSTER) && snapshot.coverage(CLUSTER) !== 'complete'
    ? 'a Cluster of the same name, in a namespace that cannot be read, would use the same tag'
    : undefined;
}

/** By id, the other cluster that was given a resource. One that has no machine yet leaves no trace of that in the cloud. */
export function namedByOthers(snapshot: Snapshot, target: Ref, going: readonly KubeObject[]): Map<string, string> {
  const own = new Set([target, ...going.map(refOf)].map(refKey));
  const isAnothers = (object: KubeObject): boolean => !own.has(refKey(refOf(object)));
  const entries = [
    ...snapshot
      .list(HOSTED_CLUSTER)
      .filter(isAnothers)
      .map((other) => [other, hostedFacts(other)] as const),
    ...snapshot
      .list(AWS_CLUSTER)
      .filter((other) => isAnothers(other) && !isExternallyManaged(other))
      .map((other) => [other, awsClusterFacts(other)] as const),
  ].flatMap(([other, facts]) =>
    [...textsAt(facts, 'mentioned'), ...textsAt(facts, 'brought')].map((id) => [id, refLabel(refOf(other))] as const),
  );
  return new Map(entries);
}
