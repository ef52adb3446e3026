// What a cluster's objects say of its place in AWS. It is plain data for the journal: the objects go before the sweep.
import { at, fieldsAt, listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { isKind, type Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { ClusterIdentity } from '../identity/identity';
import { ownerTagsOf } from '../policy/marks';
import { referencedBy } from './objects';
import { AWS_CLUSTER, AWS_MACHINE, HOSTED_CLUSTER, NODE_POOL } from './packs';

const texts = (...values: unknown[]): string[] => textsAt(values).filter(Boolean);
const idsAt = (spec: unknown, ...path: string[]): unknown[] => listAt(spec, ...path).map((each) => at(each, 'id'));
const lastPart = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function isExternallyManaged(infra: KubeObject): boolean {
  return at(infra.metadata, 'annotations', 'cluster.x-k8s.io/managed-by') !== undefined;
}

function suppliedToPool(pool: KubeObject): string[] {
  const aws = at(pool, 'spec', 'platform', 'aws');
  return texts(at(aws, 'ami'), at(aws, 'placement', 'capacityReservation', 'id'), ...idsAt(aws, 'securityGroups'));
}

/** HyperShift fills in a machine's groups and profile itself, with its own among them. */
function suppliedToMachine({ spec }: KubeObject, isHosted: boolean): string[] {
  const byUser = texts(
    at(spec, 'ami', 'id'),
    at(spec, 'iamInstanceProfile'),
    ...idsAt(spec, 'additionalSecurityGroups'),
    ...Object.values(fieldsAt(spec, 'securityGroupOverrides')),
  );
  const always = texts(at(spec, 'hostID'), at(spec, 'placementGroupName'), ...listAt(spec, 'networkInterfaces'));
  return isHosted ? always : [...always, ...byUser];
}

export function hostedFacts(cluster: KubeObject): Fields | undefined {
  const { name } = cluster.metadata;
  const [aws, dns] = [at(cluster, 'spec', 'platform', 'aws'), at(cluster, 'spec', 'dns')];
  const [infraId, baseDomain] = [textAt(cluster, 'spec', 'infraID'), textAt(dns, 'baseDomain')];
  if (!aws || !infraId) return undefined;
  const prefix = at(dns, 'baseDomainPrefix') === undefined ? name : textAt(dns, 'baseDomainPrefix');
  const network = at(aws, 'cloudProviderConfig');
  const roles = texts(...Object.values(fieldsAt(aws, 'rolesRef')));
  const zones = texts(at(dns, 'publicZoneID'), at(dns, 'privateZoneID'), at(aws, 'sharedVPC', 'localZoneID'));
  return {
    name,
    infraId,
    baseDomain,
    domain: baseDomain && texts(prefix, baseDomain).join('.'),
    region: textAt(aws, 'region'),
    mentioned: [...[...zones, ...roles].map(lastPart), ...texts(at(network, 'vpc'), at(network, 'subnet', 'id'))],
    accounts: [...new Set(roles.flatMap((arn) => /^arn:[\w-]+:iam::(\d{12}):/.exec(arn)?.[1] ?? []))],
  };
}

export function awsClusterFacts({ spec }: KubeObject): Fields {
  const network = at(spec, 'network');
  const balancers = [at(spec, 'controlPlaneLoadBalancer'), at(spec, 'secondaryControlPlaneLoadBalancer')];
  return {
    region: textAt(spec, 'region'),
    mentioned: texts(
      at(network, 'vpc', 'id'),
      ...listAt(network, 'subnets').map((subnet) => textAt(subnet, 'resourceID') ?? at(subnet, 'id')),
      ...balancers.map((balancer) => at(balancer, 'name')),
    ),
    brought: texts(
      at(spec, 's3Bucket', 'name'),
      ...Object.values(fieldsAt(network, 'securityGroupOverrides')),
      ...balancers.flatMap((balancer) => listAt(balancer, 'additionalSecurityGroups')),
    ),
  };
}

function ownFacts(snapshot: Snapshot, cluster: KubeObject): Fields | undefined {
  if (isKind(cluster, HOSTED_CLUSTER)) return hostedFacts(cluster);
  const infra = referencedBy(snapshot, cluster, 'infrastructureRef');
  if (!infra || !isKind(infra, AWS_CLUSTER) || isExternallyManaged(infra)) return undefined;
  return { name: cluster.metadata.name, infraId: cluster.metadata.name, ...awsClusterFacts(infra) };
}

/**
 * Nothing for another platform, or for infrastructure that Cluster API does not manage. `earlier` is from the journal:
 * a machine that has gone since took the ids that it was given with it.
 */
export function awsFactsOf(
  snapshot: Snapshot,
  cluster: KubeObject,
  going: readonly KubeObject[],
  earlier: Fields | undefined,
): Fields | undefined {
  const facts = ownFacts(snapshot, cluster) ?? earlier;
  const supplied = going.flatMap((object) => {
    if (isKind(object, NODE_POOL)) return suppliedToPool(object);
    return isKind(object, AWS_MACHINE) ? suppliedToMachine(object, isKind(cluster, HOSTED_CLUSTER)) : [];
  });
  const brought = [...textsAt(facts, 'brought'), ...textsAt(earlier, 'brought'), ...supplied];
  return facts && { ...facts, brought: [...new Set(brought)].toSorted() };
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
