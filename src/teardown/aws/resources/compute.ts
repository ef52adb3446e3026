import {
  DeleteNetworkInterfaceCommand,
  DeleteVolumeCommand,
  DescribeInstanceAttributeCommand,
  DescribeInstancesCommand,
  DescribeNetworkInterfacesCommand,
  DescribeVolumesCommand,
  ModifyInstanceAttributeCommand,
  TerminateInstancesCommand,
  type Instance,
  type NetworkInterface,
} from '@aws-sdk/client-ec2';
import type { Ref } from '../../../model/ref';
import type { Api } from '../api';
import { defined, ec2Pages, stateOf } from '../listing';
import { ec2Item } from './ec2-item';
import { awsRefs, only, type Item, type ResourceType } from './item';

function instanceItem(api: Api, instance: Instance): Item {
  const { InstanceId } = instance;
  const disks = defined(instance.BlockDeviceMappings?.map(({ Ebs }) => Ebs));
  const volumes = (going: boolean): Ref[] =>
    awsRefs(
      'Volume',
      ...disks.filter((disk) => Boolean(disk.DeleteOnTermination) === going).map((disk) => disk.VolumeId),
    );
  const interfaces = instance.NetworkInterfaces ?? [];
  const groups = [...(instance.SecurityGroups ?? []), ...interfaces.flatMap(({ Groups }) => Groups ?? [])];
  return ec2Item(api, 'Instance', InstanceId, instance, {
    state: stateOf(instance.State?.Name),
    created: instance.LaunchTime,
    isPublic: Boolean(instance.PublicIpAddress),
    uses: [
      ...awsRefs('Subnet', instance.SubnetId, ...interfaces.map(({ SubnetId }) => SubnetId)),
      ...awsRefs('SecurityGroup', ...groups.map(({ GroupId }) => GroupId)),
      ...awsRefs('InstanceProfile', instance.IamInstanceProfile?.Arn?.split('/').at(-1)),
      ...awsRefs('PlacementGroup', instance.Placement?.GroupId),
      ...awsRefs('DedicatedHost', instance.Placement?.HostId),
      ...volumes(false),
    ],
    parts: volumes(true),
    liftProtection: () =>
      api.ec2(new ModifyInstanceAttributeCommand({ InstanceId, DisableApiTermination: { Value: false } })),
    remove: () => api.ec2(new TerminateInstancesCommand({ InstanceIds: only(InstanceId) })),
  });
}

export const INSTANCE: ResourceType = {
  kind: 'Instance',
  category: 'instance',
  action: 'Terminate instance',
  writes: ['ec2:TerminateInstances'],
  arn: 'ec2:instance',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeInstancesCommand({ InstanceIds: only(id), ...page })),
      (page) => page.Reservations?.flatMap(({ Instances }) => Instances ?? []).map((each) => instanceItem(api, each)),
      { ids: only(id) },
    ),
  async describe(api, { ref }) {
    const attribute = new DescribeInstanceAttributeCommand({
      InstanceId: ref.name,
      Attribute: 'disableApiTermination',
    });
    return { isProtected: (await api.ec2(attribute)).DisableApiTermination?.Value };
  },
};

export const VOLUME: ResourceType = {
  kind: 'Volume',
  category: 'volume',
  action: 'Delete volume',
  writes: ['ec2:DeleteVolume'],
  arn: 'ec2:volume',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeVolumesCommand({ VolumeIds: only(id), ...page })),
      (page) =>
        page.Volumes?.map((volume) =>
          ec2Item(api, 'Volume', volume.VolumeId, volume, {
            state: stateOf(volume.State),
            created: volume.CreateTime,
            remove: () => api.ec2(new DeleteVolumeCommand({ VolumeId: volume.VolumeId })),
          }),
        ),
      { ids: only(id), size: 500 },
    ),
};

/** It comes and goes with an instance, a load balancer, a NAT gateway or an endpoint, which is listed in its place. */
function isImplied({ Attachment, Description, InterfaceType, TagSet = [] }: NetworkInterface): boolean {
  // The installer makes and tags a master's primary interface apart from the instance, and that one outlives it.
  if (Attachment?.InstanceId)
    return Attachment.DeleteOnTermination === true || (Attachment.DeviceIndex === 0 && TagSet.length === 0);
  return /^(nat_?gateway|vpc_endpoint)$/i.test(InterfaceType ?? '') || (Description ?? '').startsWith('ELB ');
}

export const NETWORK_INTERFACE: ResourceType = {
  kind: 'NetworkInterface',
  category: 'interface',
  action: 'Delete network interface',
  writes: ['ec2:DeleteNetworkInterface'],
  arn: 'ec2:network-interface',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeNetworkInterfacesCommand({ NetworkInterfaceIds: only(id), ...page })),
      (page) =>
        page.NetworkInterfaces?.map((each) =>
          ec2Item(api, 'NetworkInterface', each.NetworkInterfaceId, each, {
            label: each.Description || undefined,
            implied: isImplied(each) ? { account: each.OwnerId } : undefined,
            isPublic: Boolean(each.Association?.PublicIp),
            uses: [
              ...awsRefs('Subnet', each.SubnetId),
              ...awsRefs('SecurityGroup', ...(each.Groups ?? []).map(({ GroupId }) => GroupId)),
            ],
            usedBy: awsRefs('Instance', each.Attachment?.InstanceId),
            remove: () => api.ec2(new DeleteNetworkInterfaceCommand({ NetworkInterfaceId: each.NetworkInterfaceId })),
          }),
        ),
      { ids: only(id) },
    ),
};
