import { CLASSIC_LOAD_BALANCER, LOAD_BALANCER, TARGET_GROUP } from './balancers';
import { BUCKET } from './buckets';
import { INSTANCE, NETWORK_INTERFACE, VOLUME } from './compute';
import { ADDRESS, INTERNET_GATEWAY, NAT_GATEWAY, ROUTE_TABLE } from './gateways';
import { OIDC_PROVIDER, POLICY } from './iam-policies';
import { INSTANCE_PROFILE, ROLE, USER } from './iam-principals';
import type { ResourceType } from './item';
import { DHCP_OPTIONS, ENDPOINT, ENDPOINT_SERVICE, GROUP_RULES, SECURITY_GROUP, SUBNET, VPC } from './network';
import { HOSTED_ZONE } from './zones';

export const BALANCER_TYPES = [LOAD_BALANCER, CLASSIC_LOAD_BALANCER];

export const ROUTING_TYPES = [NAT_GATEWAY, INTERNET_GATEWAY, ROUTE_TABLE];

export const NETWORK_TYPES = [
  INSTANCE,
  VOLUME,
  NETWORK_INTERFACE,
  ...BALANCER_TYPES,
  TARGET_GROUP,
  ENDPOINT,
  ENDPOINT_SERVICE,
  ...ROUTING_TYPES,
  ADDRESS,
  SECURITY_GROUP,
  GROUP_RULES,
  SUBNET,
  VPC,
  DHCP_OPTIONS,
];

const IAM_TYPES = [INSTANCE_PROFILE, ROLE, USER, POLICY, OIDC_PROVIDER];

export const RESOURCE_TYPES: readonly ResourceType[] = [...NETWORK_TYPES, ...IAM_TYPES, BUCKET, HOSTED_ZONE];

export function typeOf(kind: string): ResourceType | undefined {
  return RESOURCE_TYPES.find((type) => type.kind === kind);
}
