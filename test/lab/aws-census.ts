import * as autoscaling from '@aws-sdk/client-auto-scaling';
import * as ec2 from '@aws-sdk/client-ec2';
import * as efs from '@aws-sdk/client-efs';
import * as elb from '@aws-sdk/client-elastic-load-balancing';
import * as elbv2 from '@aws-sdk/client-elastic-load-balancing-v2';
import * as iam from '@aws-sdk/client-iam';
import * as route53 from '@aws-sdk/client-route-53';
import * as s3 from '@aws-sdk/client-s3';
import type { AwsClients } from './aws';
import { recordNames } from './aws-resources';

/**
 * The id of everything in an account, read without any of Refloat's code. A record is `<zone id> <name>`, and a `shared`
 * tag `<id> <key>`. What AWS makes along with something else is left out: root volumes, default groups, main tables.
 */
export async function census(aws: AwsClients) {
  const ids: (string | undefined)[] = [];
  const add = (id: string | undefined, tags: { Key?: string; Value?: string }[] = []) =>
    ids.push(id, ...tags.filter(({ Value }) => Value === 'shared').map(({ Key }) => `${id} ${Key}`));

  const instances = (await aws.ec2.send(new ec2.DescribeInstancesCommand({}))).Reservations!.flatMap(
    (each) => each.Instances!,
  );
  for (const each of instances) if (each.State!.Name !== 'terminated') add(each.InstanceId);
  for (const each of (await aws.ec2.send(new ec2.DescribeVolumesCommand({}))).Volumes!)
    if (each.Attachments?.[0]?.Device !== '/dev/sda1') add(each.VolumeId);
  for (const each of (await aws.ec2.send(new ec2.DescribeVpcsCommand({}))).Vpcs!) add(each.VpcId, each.Tags);
  for (const each of (await aws.ec2.send(new ec2.DescribeSubnetsCommand({}))).Subnets!) add(each.SubnetId, each.Tags);
  for (const each of (await aws.ec2.send(new ec2.DescribeSecurityGroupsCommand({}))).SecurityGroups!)
    if (each.GroupName !== 'default') add(each.GroupId);
  for (const each of (await aws.ec2.send(new ec2.DescribeRouteTablesCommand({}))).RouteTables!)
    if (!each.Associations?.some(({ Main }) => Main)) add(each.RouteTableId);
  for (const each of (await aws.ec2.send(new ec2.DescribeInternetGatewaysCommand({}))).InternetGateways!)
    add(each.InternetGatewayId);
  for (const each of (await aws.ec2.send(new ec2.DescribeNatGatewaysCommand({}))).NatGateways!)
    if (each.State !== 'deleted') add(each.NatGatewayId);
  for (const each of (await aws.ec2.send(new ec2.DescribeAddressesCommand({}))).Addresses!) add(each.AllocationId);
  for (const each of (await aws.elb.send(new elb.DescribeLoadBalancersCommand({}))).LoadBalancerDescriptions!)
    add(each.LoadBalancerName);
  for (const each of (await aws.elbv2.send(new elbv2.DescribeLoadBalancersCommand({}))).LoadBalancers!)
    add(each.LoadBalancerArn);
  for (const each of (await aws.elbv2.send(new elbv2.DescribeTargetGroupsCommand({}))).TargetGroups!)
    add(each.TargetGroupArn);
  for (const each of (await aws.ec2.send(new ec2.DescribeNetworkInterfacesCommand({}))).NetworkInterfaces!)
    if (each.TagSet?.length) add(each.NetworkInterfaceId);
  for (const each of (await aws.ec2.send(new ec2.DescribeSnapshotsCommand({ OwnerIds: ['self'] }))).Snapshots!)
    add(each.SnapshotId);
  for (const each of (await aws.ec2.send(new ec2.DescribeLaunchTemplatesCommand({}))).LaunchTemplates!)
    add(each.LaunchTemplateId);
  for (const each of (await aws.autoscaling.send(new autoscaling.DescribeAutoScalingGroupsCommand({})))
    .AutoScalingGroups!)
    add(each.AutoScalingGroupName);
  for (const each of (await aws.efs.send(new efs.DescribeFileSystemsCommand({}))).FileSystems!) add(each.FileSystemId);
  for (const each of (await aws.iam.send(new iam.ListOpenIDConnectProvidersCommand({}))).OpenIDConnectProviderList!)
    add(each.Arn);
  for (const each of (await aws.s3.send(new s3.ListBucketsCommand({}))).Buckets ?? []) add(each.Name);
  for (const each of (await aws.iam.send(new iam.ListUsersCommand({}))).Users!) add(each.UserName);
  for (const each of (await aws.iam.send(new iam.ListInstanceProfilesCommand({}))).InstanceProfiles!)
    add(each.InstanceProfileName);
  for (const { RoleName } of (await aws.iam.send(new iam.ListRolesCommand({}))).Roles!)
    add(RoleName, (await aws.iam.send(new iam.ListRoleTagsCommand({ RoleName }))).Tags);
  for (const { Id } of (await aws.route53.send(new route53.ListHostedZonesCommand({}))).HostedZones!) {
    const ResourceId = Id!.replace('/hostedzone/', '');
    const { ResourceTagSet } = await aws.route53.send(
      new route53.ListTagsForResourceCommand({ ResourceType: 'hostedzone', ResourceId }),
    );
    add(ResourceId, ResourceTagSet!.Tags);
    for (const name of await recordNames(aws, ResourceId)) add(`${ResourceId} ${name}`);
  }
  return ids.filter((id) => id !== undefined).toSorted();
}
