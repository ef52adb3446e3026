import { fieldsAt, listAt, textAt, textsAt } from '../../../model/field';
import { annotationOf, deletingSince, namespaceOf, refOf, type KubeObject } from '../../../model/object';
import { ownersIn } from '../../../cloud/cluster-tags';
import { plainDnsName } from '../../../net/dns-name';
import { isKind, type Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { Need } from '../../../model/source';
import { AWS_ENDPOINT_SERVICE, HOSTED_CLUSTER, HOSTED_CONTROL_PLANE } from '../kinds';
import { CLUSTER_ANNOTATION } from '../layout';
import { NAMESPACE } from '../../kubernetes/kinds';
import type { RemedyContext } from '../../../rules/remedies/context';

/** What an AWSEndpointService and its cluster say is in AWS. The journal keeps it, since it goes with the object. */
export interface PrivateLink {
  name: string;
  namespace: string;
  region?: string;
  serviceId?: string;
  endpointId?: string;
  groupId?: string;
  zoneId?: string;
  dnsNames: string[];
  /** The clusters whose `owned` tag the controllers put on these resources. */
  taggedFor: string[];
  /** The accounts of the roles that the control plane uses. Nothing names the endpoint service's account. */
  endpointAccount?: string;
  dnsAccount?: string;
}

/** One resource of a link. The `service` side is the HyperShift operator's; the others are the control plane's. */
export interface LinkResource {
  side: 'service' | 'endpoint' | 'dns';
  resource: Ref;
  description: string;
  operation: string;
  args: Record<string, string>;
}

export const awsRef = (kind: string, name: string): Ref => ({ apiVersion: 'aws', kind, name });
export const removalId = ({ operation, args }: LinkResource): string => [operation, ...Object.values(args)].join('/');

/** Whether an object stands for a hosted cluster's endpoint services, or is one. */
export function isHosted(target: Ref): boolean {
  return [HOSTED_CLUSTER, HOSTED_CONTROL_PLANE, AWS_ENDPOINT_SERVICE, NAMESPACE].some((kind) => isKind(target, kind));
}

export const controlPlaneNamespaceFor = (cluster: Ref): string =>
  `${cluster.namespace}-${cluster.name.replaceAll('.', '-')}`;

export function controlPlaneNamespaceOf(target: Ref): string | undefined {
  if (isKind(target, HOSTED_CLUSTER)) return controlPlaneNamespaceFor(target);
  return isKind(target, NAMESPACE) ? target.name : target.namespace;
}

function clusterOf(snapshot: Snapshot, service: KubeObject): KubeObject | undefined {
  const namespace = namespaceOf(service);
  const named = annotationOf(service, CLUSTER_ANNOTATION);
  const clusters = snapshot.list(HOSTED_CLUSTER).filter((cluster) => {
    const ref = refOf(cluster);
    return named ? named === `${ref.namespace}/${ref.name}` : controlPlaneNamespaceOf(ref) === namespace;
  });
  return clusters.length === 1 ? clusters[0] : snapshot.list(HOSTED_CONTROL_PLANE, namespace)[0];
}

export function endpointServicesOf(snapshot: Snapshot, target: Ref): KubeObject[] {
  const namespace = controlPlaneNamespaceOf(target);
  return snapshot.list(AWS_ENDPOINT_SERVICE, namespace ?? '').filter((service) => {
    if (isKind(target, AWS_ENDPOINT_SERVICE)) return service.metadata.name === target.name;
    // `a-b/c` and `a/b-c` give the same namespace.
    const named = annotationOf(service, CLUSTER_ANNOTATION);
    return !named || !isKind(target, HOSTED_CLUSTER) || named === `${target.namespace}/${target.name}`;
  });
}

export function endpointNeeds({ snapshot, target }: Pick<RemedyContext, 'snapshot' | 'target'>): Need[] {
  const namespace = controlPlaneNamespaceOf(target);
  const clusters = endpointServicesOf(snapshot, target).flatMap((service): Need[] => {
    const [clusterNamespace, name] = annotationOf(service, CLUSTER_ANNOTATION)?.split('/') ?? [];
    return name ? [{ type: 'objects', kind: HOSTED_CLUSTER, namespace: clusterNamespace, name }] : [];
  });
  return [
    { type: 'objects', kind: AWS_ENDPOINT_SERVICE, namespace },
    { type: 'objects', kind: HOSTED_CONTROL_PLANE, namespace },
    ...clusters,
  ];
}

export function linkOf(snapshot: Snapshot, service: KubeObject): PrivateLink {
  const aws = fieldsAt(clusterOf(snapshot, service), 'spec', 'platform', 'aws');
  const accountIn = (...path: string[]): string | undefined =>
    /^arn:[\w-]+:iam::(\d{12}):/.exec(textAt(aws, ...path) ?? '')?.[1];
  const ownAccount = accountIn('rolesRef', 'controlPlaneOperatorARN');
  // com.amazonaws.vpce.<region>.vpce-svc-…, with a prefix in some partitions.
  const name = textAt(service, 'status', 'endpointServiceName')?.split('.') ?? [];
  const tags = listAt(service, 'spec', 'resourceTags').map(
    (tag) => [textAt(tag, 'key') ?? '', textAt(tag, 'value') ?? ''] as const,
  );
  return {
    name: service.metadata.name,
    namespace: namespaceOf(service) ?? '',
    region: /^[a-z]+(-[a-z]+)+-\d+$/.exec(name.at(-2) ?? '')?.[0] ?? textAt(aws, 'region'),
    serviceId: name.at(-1),
    endpointId: textAt(service, 'status', 'endpointID'),
    groupId: textAt(service, 'status', 'securityGroupID'),
    zoneId: textAt(service, 'status', 'dnsZoneID'),
    dnsNames: textsAt(service, 'status', 'dnsNames').map(plainDnsName),
    taggedFor: ownersIn(Object.fromEntries(tags)),
    endpointAccount: accountIn('sharedVPC', 'rolesRef', 'controlPlaneARN') ?? ownAccount,
    dnsAccount: accountIn('sharedVPC', 'rolesRef', 'ingressARN') ?? ownAccount,
  };
}

export const memoryKey = ({ namespace, name }: PrivateLink): string => `private-link/${namespace}/${name}`;

function rememberedLinks({ snapshot, target, past }: RemedyContext): PrivateLink[] {
  return Object.entries(past.memory).flatMap(([key, link]) => {
    const [type, namespace = '', name = ''] = key.split('/');
    const isTargets =
      namespace === controlPlaneNamespaceOf(target) && (!isKind(target, AWS_ENDPOINT_SERVICE) || name === target.name);
    // A new object of that name may have adopted the old one's resources.
    if (type !== 'private-link' || !isTargets || snapshot.get(AWS_ENDPOINT_SERVICE, namespace, name)) return [];
    const texts = ['region', 'serviceId', 'endpointId', 'groupId', 'zoneId', 'endpointAccount', 'dnsAccount'];
    const lists = { dnsNames: textsAt(link, 'dnsNames'), taggedFor: textsAt(link, 'taggedFor') };
    return { ...Object.fromEntries(texts.map((field) => [field, textAt(link, field)])), ...lists, name, namespace };
  });
}

export function resourcesOf({ serviceId, endpointId, groupId, zoneId, dnsNames }: PrivateLink): LinkResource[] {
  const pieces: LinkResource[] = [];
  const add = (
    side: LinkResource['side'],
    kind: string,
    noun: string,
    name: string,
    operation: string,
    args: LinkResource['args'],
  ): number =>
    pieces.push({ side, resource: awsRef(kind, name), description: `Delete ${noun} ${name}`, operation, args });
  if (serviceId)
    add('service', 'VpcEndpointService', 'VPC endpoint service', serviceId, 'delete-endpoint-service', { serviceId });
  if (endpointId) add('endpoint', 'VpcEndpoint', 'VPC endpoint', endpointId, 'delete-endpoint', { endpointId });
  if (groupId) add('endpoint', 'SecurityGroup', 'security group', groupId, 'delete-security-group', { groupId });
  for (const name of dnsNames)
    if (zoneId) add('dns', 'RecordSet', 'CNAME record', name, 'delete-cname', { zoneId, name });
  return pieces;
}

/** A link to clean up. Without `service`, the object is gone and an earlier run left these pieces. */
export interface Cleanup {
  link: PrivateLink;
  pieces: LinkResource[];
  service?: KubeObject;
}

export function cleanupsIn(context: RemedyContext): Cleanup[] {
  const { snapshot, target, past } = context;
  const deleting = endpointServicesOf(snapshot, target).filter((service) => deletingSince(service) !== undefined);
  const left = rememberedLinks(context).flatMap((link) => {
    const pieces = resourcesOf(link).filter((piece) => !past.reached.includes(removalId(piece)));
    return pieces.length > 0 ? [{ link, pieces }] : [];
  });
  const current = deleting.map((service) => {
    const link = linkOf(snapshot, service);
    return { link, pieces: resourcesOf(link), service };
  });
  return [...current, ...left].toSorted((a, b) => (a.link.name < b.link.name ? -1 : 1));
}
