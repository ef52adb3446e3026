import { at, fieldsAt, listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { ClusterIdentity, Inventory } from '../../model/inventory';
import { annotationOf, refOf, type KubeObject } from '../../model/object';
import { isKind, refKey, refLabel, type Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import { AWS_CLUSTER, CLUSTER } from '../../packs/cluster-api/kinds';
import { HOSTED_CLUSTER } from '../../packs/hypershift/kinds';
import { CLUSTER_ANNOTATION } from '../../packs/hypershift/layout';
import { INFRASTRUCTURE } from '../../packs/openshift/kinds';
import { ownerTagsOf } from './identity';
import { referencedBy } from './managed-objects';

/** What `rivalOf` reads. */
export const RIVAL_NEEDS: Need[] = [HOSTED_CLUSTER, CLUSTER, INFRASTRUCTURE].map((kind) => ({ type: 'objects', kind }));

const texts = (...values: unknown[]): string[] => textsAt(values).filter(Boolean);

/**
 * What a cluster's objects say of its place in AWS, as plain data for the journal: the objects go before the sweep.
 * Nothing for another platform, or for infrastructure that Cluster API does not manage.
 */
export function awsFactsOf(snapshot: Snapshot, cluster: KubeObject): Fields | undefined {
  const { name } = cluster.metadata;
  if (isKind(cluster, HOSTED_CLUSTER)) {
    const [aws, dns] = [at(cluster, 'spec', 'platform', 'aws'), at(cluster, 'spec', 'dns')];
    const [infraId, baseDomain] = [textAt(cluster, 'spec', 'infraID'), textAt(dns, 'baseDomain')];
    if (!aws || !infraId) return undefined;
    const prefix = at(dns, 'baseDomainPrefix') === undefined ? name : textAt(dns, 'baseDomainPrefix');
    const network = at(aws, 'cloudProviderConfig');
    const roles = texts(...Object.values(fieldsAt(aws, 'rolesRef')));
    return {
      name,
      infraId,
      baseDomain,
      domain: baseDomain && texts(prefix, baseDomain).join('.'),
      region: textAt(aws, 'region'),
      mentioned: [
        ...texts(at(dns, 'publicZoneID'), at(dns, 'privateZoneID'), at(aws, 'sharedVPC', 'localZoneID')),
        ...texts(at(network, 'vpc'), at(network, 'subnet', 'id')),
      ],
      accounts: [...new Set(roles.flatMap((arn) => /^arn:[\w-]+:iam::(\d{12}):/.exec(arn)?.[1] ?? []))],
    };
  }
  const infra = referencedBy(snapshot, cluster, 'infrastructureRef');
  if (!infra || !isKind(infra, AWS_CLUSTER)) return undefined;
  if (at(infra.metadata, 'annotations', 'cluster.x-k8s.io/managed-by') !== undefined) return undefined;
  const network = at(infra, 'spec', 'network');
  return {
    name,
    infraId: name,
    region: textAt(infra, 'spec', 'region'),
    mentioned: texts(
      at(network, 'vpc', 'id'),
      ...listAt(network, 'subnets').map((subnet) => textAt(subnet, 'resourceID') ?? at(subnet, 'id')),
    ),
    brought: texts(...Object.values(fieldsAt(network, 'securityGroupOverrides'))),
  };
}

export function identityFrom(target: Ref, facts: Fields): ClusterIdentity {
  const infraId = textAt(facts, 'infraId');
  return {
    creator: isKind(target, HOSTED_CLUSTER) ? 'hypershift' : 'cluster-api',
    name: textAt(facts, 'name'),
    infraId,
    baseDomain: textAt(facts, 'baseDomain'),
    domain: textAt(facts, 'domain'),
    region: textAt(facts, 'region'),
    ownerTags: infraId ? ownerTagsOf('aws', infraId) : [],
    mentioned: textsAt(facts, 'mentioned'),
    brought: textsAt(facts, 'brought'),
    broughtKnown: false,
    knownAddresses: [],
  };
}

/** Who else may use the cluster's tags. Cluster API tags by the bare name, and a user may choose an infra ID. */
export function rivalOf(snapshot: Snapshot, target: Ref, { infraId }: ClusterIdentity): string | undefined {
  const isInside = (other: KubeObject): boolean =>
    isKind(target, HOSTED_CLUSTER) && annotationOf(other, CLUSTER_ANNOTATION) === `${target.namespace}/${target.name}`;
  const rival = [
    ...snapshot.list(HOSTED_CLUSTER).filter((other) => textAt(other, 'spec', 'infraID') === infraId),
    ...snapshot.list(CLUSTER).filter((other) => other.metadata.name === infraId && !isInside(other)),
    ...snapshot.list(INFRASTRUCTURE).filter((other) => textAt(other, 'status', 'infrastructureName') === infraId),
  ].find((other) => refKey(refOf(other)) !== refKey(target));
  if (rival) return `${refLabel(refOf(rival))} uses the same tag`;
  return isKind(target, CLUSTER) && snapshot.coverage(CLUSTER) !== 'complete'
    ? 'a Cluster of the same name, in a namespace that cannot be read, would use the same tag'
    : undefined;
}

/** A cluster of the same name under another management cluster shows as the tag in a second VPC. */
export function rivalIn(inventories: readonly Inventory[], { mentioned = [] }: ClusterIdentity): string | undefined {
  const isVpc = (id: string): boolean => id.startsWith('vpc-');
  const vpcs = new Set([
    ...mentioned.filter(isVpc),
    ...inventories
      .flatMap(({ resources }) => resources.filter(({ ownership }) => ownership === 'owned'))
      .flatMap(({ ref, dependsOn }) => [ref, ...dependsOn].map(({ name }) => name).filter(isVpc)),
  ]);
  return vpcs.size > 1 ? `the tag is in more than one VPC (${[...vpcs].join(', ')})` : undefined;
}

/** A tag that two clusters use proves nothing. */
export function withoutProof(inventory: Inventory, rival: string): Inventory {
  return {
    ...inventory,
    addresses: [],
    warnings: [...(inventory.warnings ?? []), `Nothing is swept, because ${rival}.`],
    resources: inventory.resources.map((resource) =>
      resource.ownership === 'owned' || resource.ownership === 'shared'
        ? { ...resource, ownership: 'unknown', suspected: true, proof: `${resource.proof} But ${rival}.` }
        : resource,
    ),
  };
}
