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

// AWS cannot see a PersistentVolume's reclaim policy, so every volume that was made for one may be retained.
const PERSISTENT_VOLUME_TAG = /^(kubernetes\.io\/created-for\/|CSIVolumeName$|ebs\.csi\.aws\.com\/)/;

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
    isPublic: Boolean(instance.PublicIpAddress),
    uses: [
      ...awsRefs('Subnet', instance.SubnetId, ...interfaces.map(({ SubnetId }) => SubnetId)),
      ...awsRefs('SecurityGroup', ...groups.map(({ GroupId }) => GroupId)),
      ...awsRefs('InstanceProfile', instance.IamInstanceProfile?.Arn?.split('/').at(-1)),
      ...volumes(false),
    ],
    parts: volumes(true),
    async inspect() {
      const attribute = new DescribeInstanceAttributeCommand({ InstanceId, Attribute: 'disableApiTermination' });
      return (await api.ec2(attribute)).DisableApiTermination?.Value ? { guard: 'deletion-protection' } : {};
    },
    liftProtection: () =>
      api.ec2(new ModifyInstanceAttributeCommand({ InstanceId, DisableApiTermination: { Value: false } })),
    remove: () => api.ec2(new TerminateInstancesCommand({ InstanceIds: only(InstanceId) })),
  });
}

export const INSTANCE: ResourceType = {
  kind: 'Instance',
  action: 'Terminate instance',
  arn: 'ec2:instance',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeInstancesCommand({ InstanceIds: only(id), ...page })),
      (page) => page.Reservations?.flatMap(({ Instances }) => Instances ?? []).map((each) => instanceItem(api, each)),
    ),
};

export const VOLUME: ResourceType = {
  kind: 'Volume',
  action: 'Delete volume',
  arn: 'ec2:volume',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeVolumesCommand({ VolumeIds: only(id), ...page })),
      (page) =>
        page.Volumes?.map((volume) =>
          ec2Item(api, 'Volume', volume.VolumeId, volume, {
            state: stateOf(volume.State),
            guard: volume.Tags?.some(({ Key }) => PERSISTENT_VOLUME_TAG.test(Key ?? ''))
              ? 'retained-volume'
              : undefined,
            remove: () => api.ec2(new DeleteVolumeCommand({ VolumeId: volume.VolumeId })),
          }),
        ),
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
  action: 'Delete network interface',
  arn: 'ec2:network-interface',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeNetworkInterfacesCommand({ NetworkInterfaceIds: only(id), ...page })),
      (page) =>
        page.NetworkInterfaces?.filter((each) => id !== undefined || !isImplied(each)).map((each) =>
          ec2Item(api, 'NetworkInterface', each.NetworkInterfaceId, each, {
            label: each.Description || undefined,
            isPublic: Boolean(each.Association?.PublicIp),
            uses: [
              ...awsRefs('Subnet', each.SubnetId),
              ...awsRefs('SecurityGroup', ...(each.Groups ?? []).map(({ GroupId }) => GroupId)),
            ],
            usedBy: awsRefs('Instance', each.Attachment?.InstanceId),
            remove: () => api.ec2(new DeleteNetworkInterfaceCommand({ NetworkInterfaceId: each.NetworkInterfaceId })),
          }),
        ),
    ),
};
