import { listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { Category, Tags } from '../../model/inventory';
import type { Ref } from '../../model/ref';
import type { Listing, Rpc } from './rpc';

/** A type that lives in a region, carries tags, and is listed, described and deleted in the usual way. */
export interface RegionalKind extends Listing {
  kind: string;
  category: Category;
  noun: string;
  /** `<service>:<type>`, as the tag service's ARNs have it. */
  arn: string;
  idField: string;
  nameField: string;
  /** The list's filter for one id, if it is a JSON array and not `idField`. */
  idsFilter?: string;
  /** As a filter, `idField` is a list. */
  isFilterAList?: boolean;
  deleteAction: string;
  /** No install needs this list, so an endpoint may not serve it. */
  isOptional?: boolean;
  deleteParams?: (id: string) => Fields;
}

const BY_TOKEN = { MaxResults: 100 };

export const INSTANCE: RegionalKind = {
  kind: 'Instance',
  category: 'instance',
  noun: 'ECS instance',
  arn: 'ecs:instance',
  product: 'ecs',
  action: 'DescribeInstances',
  items: ['Instances', 'Instance'],
  paging: BY_TOKEN,
  idField: 'InstanceId',
  nameField: 'InstanceName',
  idsFilter: 'InstanceIds',
  deleteAction: 'DeleteInstances',
  deleteParams: (id) => ({ InstanceId: [id], Force: true }),
};

export const DISK: RegionalKind = {
  kind: 'Disk',
  category: 'volume',
  noun: 'disk',
  arn: 'ecs:disk',
  product: 'ecs',
  action: 'DescribeDisks',
  items: ['Disks', 'Disk'],
  paging: BY_TOKEN,
  idField: 'DiskId',
  nameField: 'DiskName',
  idsFilter: 'DiskIds',
  deleteAction: 'DeleteDisk',
};

export const SECURITY_GROUP: RegionalKind = {
  kind: 'SecurityGroup',
  category: 'security-group',
  noun: 'security group',
  arn: 'ecs:securitygroup',
  product: 'ecs',
  action: 'DescribeSecurityGroups',
  items: ['SecurityGroups', 'SecurityGroup'],
  paging: BY_TOKEN,
  idField: 'SecurityGroupId',
  nameField: 'SecurityGroupName',
  idsFilter: 'SecurityGroupIds',
  deleteAction: 'DeleteSecurityGroup',
};

export const LOAD_BALANCER: RegionalKind = {
  kind: 'LoadBalancer',
  category: 'balancer',
  noun: 'load balancer',
  arn: 'slb:instance',
  product: 'slb',
  action: 'DescribeLoadBalancers',
  items: ['LoadBalancers', 'LoadBalancer'],
  paging: 100,
  idField: 'LoadBalancerId',
  nameField: 'LoadBalancerName',
  deleteAction: 'DeleteLoadBalancer',
};

export const NAT_GATEWAY: RegionalKind = {
  kind: 'NatGateway',
  category: 'nat-gateway',
  noun: 'NAT gateway',
  arn: 'vpc:natgateway',
  product: 'vpc',
  action: 'DescribeNatGateways',
  items: ['NatGateways', 'NatGateway'],
  paging: 50,
  idField: 'NatGatewayId',
  nameField: 'Name',
  deleteAction: 'DeleteNatGateway',
  // Force drops the gateway's own SNAT and DNAT entries, and unbinds its addresses.
  deleteParams: (id) => ({ NatGatewayId: id, Force: true }),
};

export const EIP: RegionalKind = {
  kind: 'Eip',
  category: 'address',
  noun: 'elastic IP address',
  arn: 'vpc:eip',
  product: 'vpc',
  action: 'DescribeEipAddresses',
  items: ['EipAddresses', 'EipAddress'],
  paging: 100,
  idField: 'AllocationId',
  nameField: 'Name',
  deleteAction: 'ReleaseEipAddress',
};

export const VSWITCH: RegionalKind = {
  kind: 'VSwitch',
  category: 'subnet',
  noun: 'vSwitch',
  arn: 'vpc:vswitch',
  product: 'vpc',
  action: 'DescribeVSwitches',
  items: ['VSwitches', 'VSwitch'],
  paging: 50,
  idField: 'VSwitchId',
  nameField: 'VSwitchName',
  deleteAction: 'DeleteVSwitch',
};

export const VPC: RegionalKind = {
  kind: 'Vpc',
  category: 'vpc',
  noun: 'VPC',
  arn: 'vpc:vpc',
  product: 'vpc',
  action: 'DescribeVpcs',
  items: ['Vpcs', 'Vpc'],
  paging: 50,
  idField: 'VpcId',
  nameField: 'VpcName',
  deleteAction: 'DeleteVpc',
};

const SNAPSHOT: RegionalKind = {
  kind: 'Snapshot',
  category: 'snapshot',
  noun: 'snapshot',
  arn: 'ecs:snapshot',
  product: 'ecs',
  action: 'DescribeSnapshots',
  items: ['Snapshots', 'Snapshot'],
  paging: BY_TOKEN,
  idField: 'SnapshotId',
  nameField: 'SnapshotName',
  idsFilter: 'SnapshotIds',
  deleteAction: 'DeleteSnapshot',
  isOptional: true,
};

/** Other products, such as a database, show in a vSwitch by these. */
export const INTERFACE: RegionalKind = {
  kind: 'NetworkInterface',
  category: 'interface',
  noun: 'network interface',
  arn: 'ecs:eni',
  product: 'ecs',
  action: 'DescribeNetworkInterfaces',
  items: ['NetworkInterfaceSets', 'NetworkInterfaceSet'],
  paging: BY_TOKEN,
  idField: 'NetworkInterfaceId',
  nameField: 'NetworkInterfaceName',
  isFilterAList: true,
  deleteAction: 'DeleteNetworkInterface',
  isOptional: true,
};

export const REGIONAL_KINDS = [
  INSTANCE,
  DISK,
  SNAPSHOT,
  INTERFACE,
  SECURITY_GROUP,
  LOAD_BALANCER,
  NAT_GATEWAY,
  EIP,
  VSWITCH,
  VPC,
];

export function alibabaRef(kind: string, name: string): Ref {
  return { apiVersion: 'alibaba', kind, name };
}

/** One resource of a regional kind, as its list gave it. */
export interface Item {
  type: RegionalKind;
  id: string;
  label?: string;
  fields: unknown;
  tags: Tags;
}

/** ECS, SLB and NAT spell a tag one way, and the rest another. */
export function tagsIn(tags: readonly unknown[]): Tags {
  const part = (tag: unknown, name: string): string => textAt(tag, `Tag${name}`) ?? textAt(tag, name) ?? '';
  return Object.fromEntries(tags.map((tag) => [part(tag, 'Key'), part(tag, 'Value')]));
}

export async function listItems(rpc: Rpc, type: RegionalKind, id?: string): Promise<Item[]> {
  const filter = type.idsFilter
    ? { [type.idsFilter]: JSON.stringify([id]) }
    : { [type.idField]: type.isFilterAList ? [id] : id };
  return (await rpc.list(type, id ? filter : {}))
    .map((fields) => ({
      type,
      id: textAt(fields, type.idField) ?? '',
      label: textAt(fields, type.nameField),
      fields,
      tags: tagsIn(listAt(fields, 'Tags', 'Tag')),
    }))
    .filter((item) => !id || item.id === id);
}

export function vpcOf({ fields }: Item): string | undefined {
  return textAt(fields, 'VpcId') ?? textAt(fields, 'VpcAttributes', 'VpcId');
}

/** What it lives in. */
export function homesOf(item: Item): Ref[] {
  const { fields } = item;
  const refs = (kind: string, ...ids: (string | undefined)[]): Ref[] =>
    ids.flatMap((id) => (id && id !== item.id ? alibabaRef(kind, id) : []));
  return [
    ...refs(VPC.kind, vpcOf(item)),
    ...refs(
      VSWITCH.kind,
      textAt(fields, 'VSwitchId'),
      textAt(fields, 'VpcAttributes', 'VSwitchId'),
      textAt(fields, 'NatGatewayPrivateInfo', 'VswitchId'),
    ),
    ...refs('ResourceGroup', textAt(fields, 'ResourceGroupId')),
    ...refs(SECURITY_GROUP.kind, ...textsAt(fields, 'SecurityGroupIds', 'SecurityGroupId')),
  ];
}
