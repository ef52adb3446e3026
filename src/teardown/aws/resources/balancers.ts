import * as classic from '@aws-sdk/client-elastic-load-balancing';
import {
  DeleteLoadBalancerCommand,
  DeleteTargetGroupCommand,
  DescribeLoadBalancerAttributesCommand,
  DescribeLoadBalancersCommand,
  DescribeTagsCommand,
  DescribeTargetGroupsCommand,
  ModifyLoadBalancerAttributesCommand,
  type LoadBalancer,
} from '@aws-sdk/client-elastic-load-balancing-v2';
import type { Api } from '../api';
import { markerPages, tagsOf } from '../listing';
import { awsRef, awsRefs, only, type Item, type ResourceType } from './item';
import { tagInBatches } from './tag-batches';

const TAGS_A_CALL = 20;
const PROTECTION = 'deletion_protection.enabled';

function withV2Tags(api: Api, items: Item[]): Promise<Item[]> {
  return tagInBatches(items, TAGS_A_CALL, async (ResourceArns) => {
    const { TagDescriptions = [] } = await api.elbv2(new DescribeTagsCommand({ ResourceArns }));
    return TagDescriptions.map(({ ResourceArn, Tags }) => [ResourceArn, tagsOf(Tags)]);
  });
}

function balancerItem(api: Api, balancer: LoadBalancer): Item {
  const { LoadBalancerArn, AvailabilityZones: zones = [] } = balancer;
  const addresses = zones.flatMap(({ LoadBalancerAddresses }) => LoadBalancerAddresses ?? []);
  return {
    ref: awsRef('LoadBalancer', LoadBalancerArn),
    label: balancer.LoadBalancerName,
    described: balancer,
    tags: {},
    vpc: balancer.VpcId,
    addresses: only(balancer.DNSName),
    created: balancer.CreatedTime,
    isPublic: balancer.Scheme !== 'internal',
    uses: [
      ...awsRefs('Vpc', balancer.VpcId),
      ...awsRefs('Subnet', ...zones.map(({ SubnetId }) => SubnetId)),
      ...awsRefs('SecurityGroup', ...(balancer.SecurityGroups ?? [])),
      ...awsRefs('Address', ...addresses.map(({ AllocationId }) => AllocationId)),
    ],
    liftProtection: () =>
      api.elbv2(
        new ModifyLoadBalancerAttributesCommand({ LoadBalancerArn, Attributes: [{ Key: PROTECTION, Value: 'false' }] }),
      ),
    remove: () => api.elbv2(new DeleteLoadBalancerCommand({ LoadBalancerArn })),
  };
}

export const LOAD_BALANCER: ResourceType = {
  kind: 'LoadBalancer',
  category: 'balancer',
  action: 'Delete load balancer',
  writes: ['elasticloadbalancing:DeleteLoadBalancer'],
  arn: 'elasticloadbalancing:loadbalancer',
  async list(api, id) {
    const items = await markerPages(
      (page) => api.elbv2(new DescribeLoadBalancersCommand({ LoadBalancerArns: only(id), ...page })),
      (page) => page.LoadBalancers?.map((balancer) => balancerItem(api, balancer)),
    );
    return withV2Tags(api, items);
  },
  async describe(api, { ref }) {
    const { Attributes } = await api.elbv2(new DescribeLoadBalancerAttributesCommand({ LoadBalancerArn: ref.name }));
    return { isProtected: tagsOf(Attributes)[PROTECTION] === 'true' };
  },
};

export const TARGET_GROUP: ResourceType = {
  kind: 'TargetGroup',
  category: 'target-group',
  action: 'Delete target group',
  writes: ['elasticloadbalancing:DeleteTargetGroup'],
  arn: 'elasticloadbalancing:targetgroup',
  async list(api, id) {
    const items = await markerPages(
      (page) => api.elbv2(new DescribeTargetGroupsCommand({ TargetGroupArns: only(id), ...page })),
      (page) =>
        page.TargetGroups?.map((group): Item => ({
          ref: awsRef('TargetGroup', group.TargetGroupArn),
          label: group.TargetGroupName,
          described: group,
          tags: {},
          vpc: group.VpcId,
          usedBy: awsRefs('LoadBalancer', ...(group.LoadBalancerArns ?? [])),
          remove: () => api.elbv2(new DeleteTargetGroupCommand({ TargetGroupArn: group.TargetGroupArn })),
        })),
    );
    return withV2Tags(api, items);
  },
};

export const CLASSIC_LOAD_BALANCER: ResourceType = {
  kind: 'ClassicLoadBalancer',
  category: 'balancer',
  action: 'Delete classic load balancer',
  writes: ['elasticloadbalancing:DeleteLoadBalancer'],
  async list(api, id) {
    const items = await markerPages(
      (page) => api.elb(new classic.DescribeLoadBalancersCommand({ LoadBalancerNames: only(id), ...page })),
      (page) =>
        page.LoadBalancerDescriptions?.map((balancer): Item => ({
          ref: awsRef('ClassicLoadBalancer', balancer.LoadBalancerName),
          label: balancer.LoadBalancerName,
          described: balancer,
          tags: {},
          vpc: balancer.VPCId,
          addresses: only(balancer.DNSName),
          created: balancer.CreatedTime,
          isPublic: balancer.Scheme !== 'internal',
          uses: [
            ...awsRefs('Vpc', balancer.VPCId),
            ...awsRefs('Subnet', ...(balancer.Subnets ?? [])),
            ...awsRefs('SecurityGroup', ...(balancer.SecurityGroups ?? [])),
          ],
          remove: () => api.elb(new classic.DeleteLoadBalancerCommand({ LoadBalancerName: balancer.LoadBalancerName })),
        })),
    );
    return tagInBatches(items, TAGS_A_CALL, async (LoadBalancerNames) => {
      const { TagDescriptions = [] } = await api.elb(new classic.DescribeTagsCommand({ LoadBalancerNames }));
      return TagDescriptions.map(({ LoadBalancerName, Tags }) => [LoadBalancerName, tagsOf(Tags)]);
    });
  },
};
