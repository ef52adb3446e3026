// Makes single resources in the lab's AWS, and returns their ids.
import * as ec2 from '@aws-sdk/client-ec2';
import * as elbv2 from '@aws-sdk/client-elastic-load-balancing-v2';
import * as iam from '@aws-sdk/client-iam';
import * as route53 from '@aws-sdk/client-route-53';
import * as s3 from '@aws-sdk/client-s3';
import { randomUUID } from 'node:crypto';
import { REGION, type AwsClients } from './aws';

export type Tags = Record<string, string>;

export const ownedBy = (infraId: string): Tags => ({ [`kubernetes.io/cluster/${infraId}`]: 'owned' });
export const sharedWith = (infraId: string): Tags => ({ [`kubernetes.io/cluster/${infraId}`]: 'shared' });

export function tagList(tags: Tags) {
  const list = Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
  return list.length > 0 ? list : undefined;
}

export function tagged(ResourceType: ec2.ResourceType, tags: Tags) {
  const Tags = tagList(tags);
  return { TagSpecifications: Tags && [{ ResourceType, Tags }] };
}

export async function createVpc(aws: AwsClients, tags: Tags = {}) {
  return (await aws.ec2.send(new ec2.CreateVpcCommand({ CidrBlock: '10.0.0.0/16', ...tagged('vpc', tags) }))).Vpc!
    .VpcId!;
}

export async function createSubnet(aws: AwsClients, VpcId: string, tags: Tags = {}, index = 0) {
  const request = { VpcId, CidrBlock: `10.0.${index}.0/24`, AvailabilityZone: `${REGION}a`, ...tagged('subnet', tags) };
  return (await aws.ec2.send(new ec2.CreateSubnetCommand(request))).Subnet!.SubnetId!;
}

export async function createGroup(aws: AwsClients, VpcId: string, GroupName: string, tags: Tags = {}) {
  const request = { VpcId, GroupName, Description: GroupName, ...tagged('security-group', tags) };
  return (await aws.ec2.send(new ec2.CreateSecurityGroupCommand(request))).GroupId!;
}

export async function allowGroup(aws: AwsClients, GroupId: string, from: string) {
  const IpPermissions = [{ IpProtocol: 'tcp', FromPort: 443, ToPort: 443, UserIdGroupPairs: [{ GroupId: from }] }];
  await aws.ec2.send(new ec2.AuthorizeSecurityGroupIngressCommand({ GroupId, IpPermissions }));
}

export async function createBalancer(aws: AwsClients, Name: string, subnet: string, tags: Tags = {}) {
  const request = { Name, Type: 'network' as const, Subnets: [subnet], Tags: tagList(tags) };
  const [balancer] = (await aws.elbv2.send(new elbv2.CreateLoadBalancerCommand(request))).LoadBalancers!;
  return { arn: balancer!.LoadBalancerArn!, dnsName: balancer!.DNSName! };
}

export async function createService(aws: AwsClients, balancerArn: string, tags: Tags = {}) {
  const request = { NetworkLoadBalancerArns: [balancerArn], ...tagged('vpc-endpoint-service', tags) };
  const reply = await aws.ec2.send(new ec2.CreateVpcEndpointServiceConfigurationCommand(request));
  return { id: reply.ServiceConfiguration!.ServiceId!, name: reply.ServiceConfiguration!.ServiceName! };
}

export async function createEndpoint(aws: AwsClients, request: ec2.CreateVpcEndpointRequest, tags: Tags = {}) {
  const command = new ec2.CreateVpcEndpointCommand({
    VpcEndpointType: 'Interface',
    ...request,
    ...tagged('vpc-endpoint', tags),
  });
  return (await aws.ec2.send(command)).VpcEndpoint!.VpcEndpointId!;
}

/** Private if it is given a VPC. */
export async function createZone(aws: AwsClients, Name: string, VPCId?: string, tags: Tags = {}) {
  const { HostedZone } = await aws.route53.send(
    new route53.CreateHostedZoneCommand({
      Name,
      CallerReference: randomUUID(),
      HostedZoneConfig: { Comment: Name, PrivateZone: VPCId !== undefined },
      VPC: VPCId ? { VPCId, VPCRegion: REGION } : undefined,
    }),
  );
  const id = HostedZone!.Id!.replace('/hostedzone/', '');
  if (tagList(tags)) await tagZone(aws, id, tags);
  return id;
}

export async function tagZone(aws: AwsClients, ResourceId: string, tags: Tags) {
  await aws.route53.send(
    new route53.ChangeTagsForResourceCommand({ ResourceType: 'hostedzone', ResourceId, AddTags: tagList(tags) }),
  );
}

/** By name. A load balancer becomes an alias, an IP address an A record, and any other text a CNAME. */
export async function putRecords(
  aws: AwsClients,
  HostedZoneId: string,
  records: Record<string, string | { dnsName: string }>,
) {
  const Changes = Object.entries(records).map(([Name, target]): route53.Change => ({
    Action: 'UPSERT',
    ResourceRecordSet:
      typeof target === 'string'
        ? { Name, Type: /^[\d.]+$/.test(target) ? 'A' : 'CNAME', TTL: 300, ResourceRecords: [{ Value: target }] }
        : {
            Name,
            Type: 'A',
            AliasTarget: { DNSName: `${target.dnsName}.`, HostedZoneId: 'Z26RNL4JYFTOTI', EvaluateTargetHealth: false },
          },
  }));
  await aws.route53.send(new route53.ChangeResourceRecordSetsCommand({ HostedZoneId, ChangeBatch: { Changes } }));
}

/** Sorted, without the zone's own SOA and NS. */
export async function recordNames(aws: AwsClients, HostedZoneId: string) {
  const { ResourceRecordSets } = await aws.route53.send(new route53.ListResourceRecordSetsCommand({ HostedZoneId }));
  return ResourceRecordSets!
    .filter(({ Type }) => Type !== 'SOA' && Type !== 'NS')
    .map(({ Name }) => Name!.replace('\\052', '*').replace(/\.$/, ''))
    .toSorted();
}

export async function runInstance(
  aws: AwsClients,
  SubnetId: string,
  tags: Tags = {},
  more: Partial<ec2.RunInstancesRequest> = {},
) {
  const request = { ImageId: 'ami-12345678', MinCount: 1, MaxCount: 1, SubnetId, ...tagged('instance', tags), ...more };
  return (await aws.ec2.send(new ec2.RunInstancesCommand(request))).Instances![0]!.InstanceId!;
}

export async function createVolume(aws: AwsClients, tags: Tags = {}) {
  const request = { AvailabilityZone: `${REGION}a`, Size: 1, ...tagged('volume', tags) };
  return (await aws.ec2.send(new ec2.CreateVolumeCommand(request))).VolumeId!;
}

export async function attachVolume(aws: AwsClients, VolumeId: string, InstanceId: string, Device = '/dev/xvdba') {
  await aws.ec2.send(new ec2.AttachVolumeCommand({ VolumeId, InstanceId, Device }));
  return VolumeId;
}

export async function createSnapshot(aws: AwsClients, VolumeId: string, tags: Tags = {}) {
  return (await aws.ec2.send(new ec2.CreateSnapshotCommand({ VolumeId, ...tagged('snapshot', tags) }))).SnapshotId!;
}

export async function createInterface(aws: AwsClients, SubnetId: string, tags: Tags = {}) {
  const command = new ec2.CreateNetworkInterfaceCommand({ SubnetId, ...tagged('network-interface', tags) });
  return (await aws.ec2.send(command)).NetworkInterface!.NetworkInterfaceId!;
}

export async function createProvider(aws: AwsClients, issuer: string, tags: Tags = {}) {
  const request = { Url: `https://${issuer}`, ThumbprintList: ['a'.repeat(40)], Tags: tagList(tags) };
  return (await aws.iam.send(new iam.CreateOpenIDConnectProviderCommand(request))).OpenIDConnectProviderArn!;
}

export async function tagEc2(aws: AwsClients, id: string, tags: Tags) {
  await aws.ec2.send(new ec2.CreateTagsCommand({ Resources: [id], Tags: tagList(tags) }));
}

export const POLICY = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: 'ec2:Describe*', Resource: '*' }],
});

export async function createRole(aws: AwsClients, RoleName: string, tags: Tags = {}) {
  await aws.iam.send(new iam.CreateRoleCommand({ RoleName, AssumeRolePolicyDocument: '{}', Tags: tagList(tags) }));
  await aws.iam.send(new iam.PutRolePolicyCommand({ RoleName, PolicyName: 'inline', PolicyDocument: POLICY }));
  return RoleName;
}

export async function createProfile(aws: AwsClients, InstanceProfileName: string, RoleName: string, tags: Tags = {}) {
  await aws.iam.send(new iam.CreateInstanceProfileCommand({ InstanceProfileName, Tags: tagList(tags) }));
  await aws.iam.send(new iam.AddRoleToInstanceProfileCommand({ InstanceProfileName, RoleName }));
  return InstanceProfileName;
}

/** Versioned, with old versions and a delete marker in it. */
export async function createBucket(aws: AwsClients, Bucket: string, tags: Tags = {}, { isEmpty = false } = {}) {
  await aws.s3.send(new s3.CreateBucketCommand({ Bucket }));
  if (tagList(tags)) await aws.s3.send(new s3.PutBucketTaggingCommand({ Bucket, Tagging: { TagSet: tagList(tags) } }));
  if (isEmpty) return Bucket;
  await aws.s3.send(new s3.PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: 'Enabled' } }));
  for (const Key of ['blobs/a', 'blobs/a', 'blobs/b'])
    await aws.s3.send(new s3.PutObjectCommand({ Bucket, Key, Body: 'layer' }));
  await aws.s3.send(new s3.DeleteObjectCommand({ Bucket, Key: 'blobs/b' }));
  return Bucket;
}
