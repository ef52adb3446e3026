import { CLASSIC_LOAD_BALANCER, LOAD_BALANCER, TARGET_GROUP } from './balancers';
import { BUCKET } from './buckets';
import { INSTANCE, NETWORK_INTERFACE, VOLUME } from './compute';
import { ADDRESS, INTERNET_GATEWAY, NAT_GATEWAY, ROUTE_TABLE } from './gateways';
import { OIDC_PROVIDER, POLICY } from './iam-policies';
import { INSTANCE_PROFILE, ROLE, USER } from './iam-principals';
import type { ResourceType } from './item';
import { MACHINE_TYPES } from './machines';
import { DHCP_OPTIONS, ENDPOINT, ENDPOINT_SERVICE, GROUP_RULES, SECURITY_GROUP, SUBNET, VPC } from './network';
import { STORAGE_TYPES } from './storage';
import { VPC_ATTACHMENT_TYPES } from './vpc-attachments';
import { HOSTED_ZONE } from './zones';

export const NETWORK_TYPES = [
  INSTANCE,
  VOLUME,
  NETWORK_INTERFACE,
  LOAD_BALANCER,
  CLASSIC_LOAD_BALANCER,
  TARGET_GROUP,
  ENDPOINT,
  ENDPOINT_SERVICE,
  NAT_GATEWAY,
  INTERNET_GATEWAY,
  ROUTE_TABLE,
  ...VPC_ATTACHMENT_TYPES,
  ADDRESS,
  SECURITY_GROUP,
  GROUP_RULES,
  SUBNET,
  VPC,
  DHCP_OPTIONS,
];

const IAM_TYPES = [INSTANCE_PROFILE, ROLE, USER, POLICY, OIDC_PROVIDER];

export const RESOURCE_TYPES: readonly ResourceType[] = [
  ...NETWORK_TYPES,
  ...MACHINE_TYPES,
  ...STORAGE_TYPES,
  ...IAM_TYPES,
  BUCKET,
  HOSTED_ZONE,
];

export function typeOf(kind: string): ResourceType | undefined {
  return RESOURCE_TYPES.find((type) => type.kind === kind);
}
