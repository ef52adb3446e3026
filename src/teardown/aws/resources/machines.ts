// What instances are launched from, by and on.
import {
  DeleteAutoScalingGroupCommand,
  DescribeAutoScalingGroupsCommand,
  type AutoScalingGroup,
} from '@aws-sdk/client-auto-scaling';
import * as ec2 from '@aws-sdk/client-ec2';
import type { Api } from '../api';
import { allPages, defined, ec2Pages, stateOf, tagsOf } from '../listing';
import { requireSuccess } from '../refusal';
import { ec2Item } from './ec2-item';
import { awsRef, awsRefs, only, type Item, type ResourceType } from './item';

function groupItem(api: Api, group: AutoScalingGroup): Item {
  const { AutoScalingGroupName } = group;
  const instances = awsRefs('Instance', ...(group.Instances ?? []).map(({ InstanceId }) => InstanceId));
  const template = group.LaunchTemplate ?? group.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification;
  return {
    ref: awsRef('AutoScalingGroup', AutoScalingGroupName),
    described: group,
    tags: tagsOf(group.Tags),
    created: group.CreatedTime,
    // It has a status only while it is being deleted.
    state: group.Status ? 'deleting' : undefined,
    uses: [
      ...instances,
      ...awsRefs('Subnet', ...(group.VPCZoneIdentifier?.split(',') ?? [])),
      ...awsRefs('LaunchTemplate', template?.LaunchTemplateId),
      ...awsRefs('TargetGroup', ...(group.TargetGroupARNs ?? [])),
    ],
    parts: instances,
    remove: () => api.autoscaling(new DeleteAutoScalingGroupCommand({ AutoScalingGroupName, ForceDelete: true })),
  };
}

/** It replaces each instance that is terminated, so it goes before them. */
const AUTO_SCALING_GROUP: ResourceType = {
  kind: 'AutoScalingGroup',
  category: 'scaling-group',
  action: 'Delete, with its instances, Auto Scaling group',
  writes: ['autoscaling:DeleteAutoScalingGroup'],
  arn: 'autoscaling:autoScalingGroup',
  list: (api, id) =>
    allPages(
      (NextToken: string | undefined) =>
        api.autoscaling(
          new DescribeAutoScalingGroupsCommand({ AutoScalingGroupNames: only(id), MaxRecords: 100, NextToken }),
        ),
      (page) => page.AutoScalingGroups?.map((group) => groupItem(api, group)),
      (page) => page.NextToken,
    ),
};

const LAUNCH_TEMPLATE: ResourceType = {
  kind: 'LaunchTemplate',
  category: 'other',
  action: 'Delete launch template',
  writes: ['ec2:DeleteLaunchTemplate'],
  arn: 'ec2:launch-template',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeLaunchTemplatesCommand(page)),
      (page) =>
        page.LaunchTemplates?.map((template) =>
          ec2Item(api, 'LaunchTemplate', template.LaunchTemplateId, template, {
            label: template.LaunchTemplateName,
            created: template.CreateTime,
            remove: () => api.ec2(new ec2.DeleteLaunchTemplateCommand({ LaunchTemplateId: template.LaunchTemplateId })),
          }),
        ),
      { size: 200 },
    ),
};

const IMAGE: ResourceType = {
  kind: 'Image',
  category: 'image',
  action: 'Deregister image',
  writes: ['ec2:DeregisterImage'],
  arn: 'ec2:image',
  // Asked for by id, one that is gone fails as "Unavailable", which is also what a busy service says.
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeImagesCommand({ Owners: ['self'], IncludeDisabled: true, ...page })),
      (page) =>
        page.Images?.map((image) =>
          ec2Item(api, 'Image', image.ImageId, image, {
            label: image.Name,
            state: stateOf(image.State).replace('deregistered', 'deleted'),
            created: image.CreationDate ? new Date(image.CreationDate) : undefined,
            uses: awsRefs('Snapshot', ...defined(image.BlockDeviceMappings).map(({ Ebs }) => Ebs?.SnapshotId)),
            remove: () => api.ec2(new ec2.DeregisterImageCommand({ ImageId: image.ImageId })),
          }),
        ),
    ),
};

const PLACEMENT_GROUP: ResourceType = {
  kind: 'PlacementGroup',
  category: 'other',
  action: 'Delete placement group',
  writes: ['ec2:DeletePlacementGroup'],
  arn: 'ec2:placement-group',
  isRare: true,
  // This list has no pages.
  list: async (api) =>
    defined((await api.ec2(new ec2.DescribePlacementGroupsCommand({}))).PlacementGroups).map((group) =>
      ec2Item(api, 'PlacementGroup', group.GroupId, group, {
        label: group.GroupName,
        state: stateOf(group.State),
        remove: () => api.ec2(new ec2.DeletePlacementGroupCommand({ GroupName: group.GroupName })),
      }),
    ),
};

const DEDICATED_HOST: ResourceType = {
  kind: 'DedicatedHost',
  category: 'other',
  action: 'Release dedicated host',
  writes: ['ec2:ReleaseHosts'],
  arn: 'ec2:dedicated-host',
  isRare: true,
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeHostsCommand(page)),
      (page) =>
        page.Hosts?.map((host) =>
          ec2Item(api, 'DedicatedHost', host.HostId, host, {
            state: stateOf(host.State).replace(/^released.*/, 'deleted'),
            created: host.AllocationTime,
            remove: async () =>
              requireSuccess(
                'ReleaseHosts',
                await api.ec2(new ec2.ReleaseHostsCommand({ HostIds: only(host.HostId) })),
              ),
          }),
        ),
      { size: 500 },
    ),
};

export const MACHINE_TYPES = [AUTO_SCALING_GROUP, LAUNCH_TEMPLATE, IMAGE, PLACEMENT_GROUP, DEDICATED_HOST];
