import {
  DeleteDhcpOptionsCommand,
  DeleteSubnetCommand,
  DeleteVpcCommand,
  DescribeDhcpOptionsCommand,
  DescribeSubnetsCommand,
  DescribeVpcsCommand,
  type SecurityGroup,
} from '@aws-sdk/client-ec2';
import type { CloudItem } from '../../../model/inventory';
import { ec2Pages, stateOf } from '../listing';
import {
  deleteEndpoint,
  deleteService,
  isRejectable,
  listConnections,
  listEndpoints,
  listServices,
} from '../private-link';
import { deleteGroup, groupsNamedBy, listGroups, revokeRulesNamingGroups } from '../security-groups';
import { ec2Item } from './ec2-item';
import { awsRef, awsRefs, only, type Item, type ResourceType } from './item';

export const VPC: ResourceType = {
  kind: 'Vpc',
  category: 'vpc',
  action: 'Delete VPC',
  writes: ['ec2:DeleteVpc'],
  arn: 'ec2:vpc',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeVpcsCommand({ VpcIds: only(id), ...page })),
      (page) =>
        page.Vpcs?.map((vpc) =>
          ec2Item(api, 'Vpc', vpc.VpcId, vpc, {
            uses: awsRefs('DhcpOptions', vpc.DhcpOptionsId),
            remove: () => api.ec2(new DeleteVpcCommand({ VpcId: vpc.VpcId })),
          }),
        ),
      { ids: only(id) },
    ),
};

export const DHCP_OPTIONS: ResourceType = {
  kind: 'DhcpOptions',
  category: 'other',
  action: 'Delete DHCP options',
  writes: ['ec2:DeleteDhcpOptions'],
  arn: 'ec2:dhcp-options',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeDhcpOptionsCommand({ DhcpOptionsIds: only(id), ...page })),
      (page) =>
        page.DhcpOptions?.map((options) =>
          ec2Item(api, 'DhcpOptions', options.DhcpOptionsId, options, {
            remove: () => api.ec2(new DeleteDhcpOptionsCommand({ DhcpOptionsId: options.DhcpOptionsId })),
          }),
        ),
      { ids: only(id) },
    ),
};

export const SUBNET: ResourceType = {
  kind: 'Subnet',
  category: 'subnet',
  action: 'Delete subnet',
  writes: ['ec2:DeleteSubnet'],
  arn: 'ec2:subnet',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeSubnetsCommand({ SubnetIds: only(id), ...page })),
      (page) =>
        page.Subnets?.map((subnet) =>
          ec2Item(api, 'Subnet', subnet.SubnetId, subnet, {
            remove: () => api.ec2(new DeleteSubnetCommand({ SubnetId: subnet.SubnetId })),
          }),
        ),
      { ids: only(id) },
    ),
};

function groupFacts({ GroupName, Description }: SecurityGroup): Partial<Item> {
  return { label: GroupName, description: Description, state: GroupName === 'default' ? 'main' : undefined };
}

export const SECURITY_GROUP: ResourceType = {
  kind: 'SecurityGroup',
  category: 'security-group',
  action: 'Delete security group',
  writes: ['ec2:DeleteSecurityGroup'],
  arn: 'ec2:security-group',
  list: async (api, id) =>
    (await listGroups(api, only(id))).map((group) =>
      ec2Item(api, 'SecurityGroup', group.GroupId, group, {
        ...groupFacts(group),
        uses: awsRefs('SecurityGroup', ...groupsNamedBy(group)),
        remove: () => deleteGroup(api, group.GroupId ?? ''),
      }),
    ),
};

/** Groups name each other in cycles. As a resource of their own, those rules go first and leave none. */
export const GROUP_RULES: ResourceType = {
  kind: 'SecurityGroupRules',
  category: 'group-rules',
  action: 'Revoke the rules that name other groups in security group',
  writes: ['ec2:RevokeSecurityGroupIngress', 'ec2:RevokeSecurityGroupEgress'],
  list: async (api, id) =>
    (await listGroups(api, only(id)))
      .filter((group) => groupsNamedBy(group).length > 0)
      .map((group) =>
        ec2Item(api, 'SecurityGroupRules', group.GroupId, group, {
          ...groupFacts(group),
          uses: awsRefs('SecurityGroup', group.GroupId, ...groupsNamedBy(group)),
          remove: () => revokeRulesNamingGroups(api, group),
        }),
      ),
};

export const ENDPOINT: ResourceType = {
  kind: 'VpcEndpoint',
  category: 'endpoint',
  action: 'Delete endpoint',
  writes: ['ec2:DeleteVpcEndpoints'],
  arn: 'ec2:vpc-endpoint',
  list: async (api, id) =>
    (await listEndpoints(api, only(id))).map((endpoint) =>
      ec2Item(api, 'VpcEndpoint', endpoint.VpcEndpointId, endpoint, {
        state: stateOf(endpoint.State),
        created: endpoint.CreationTimestamp,
        uses: [
          ...awsRefs('Subnet', ...(endpoint.SubnetIds ?? [])),
          ...awsRefs('RouteTable', ...(endpoint.RouteTableIds ?? [])),
          ...awsRefs('SecurityGroup', ...(endpoint.Groups ?? []).map(({ GroupId }) => GroupId)),
          ...awsRefs('VpcEndpointService', /vpce-svc-\w+$/.exec(endpoint.ServiceName ?? '')?.[0]),
        ],
        parts: awsRefs('NetworkInterface', ...(endpoint.NetworkInterfaceIds ?? [])),
        remove: () => deleteEndpoint(api, endpoint.VpcEndpointId ?? ''),
      }),
    ),
};

export const ENDPOINT_SERVICE: ResourceType = {
  kind: 'VpcEndpointService',
  category: 'endpoint-service',
  action: 'Delete endpoint service',
  writes: ['ec2:DeleteVpcEndpointServiceConfigurations'],
  arn: 'ec2:vpc-endpoint-service',
  list: async (api, id) =>
    (await listServices(api, only(id))).map((service) =>
      ec2Item(api, 'VpcEndpointService', service.ServiceId, service, {
        state: stateOf(service.ServiceState),
        uses: awsRefs(
          'LoadBalancer',
          ...(service.NetworkLoadBalancerArns ?? []),
          ...(service.GatewayLoadBalancerArns ?? []),
        ),
        remove: () => deleteService(api, service.ServiceId ?? ''),
      }),
    ),
  async describe(api, { ref }, account) {
    const related = (await listConnections(api, ref.name))
      .filter(isRejectable)
      .map(({ endpointId, owner }): CloudItem => {
        const whose = `endpoint ${endpointId} of ${owner === account ? 'this account' : `another account, ${owner}`}`;
        return {
          ref: awsRef('VpcEndpointConnection', `${ref.name}/${endpointId}`),
          category: 'endpoint-connection',
          tags: {},
          partOf: ref,
          uses: [ref],
          removal: {
            description: `Reject the connection to ${ref.name} from ${whose}`,
            operation: 'reject-endpoint-connection',
            args: { serviceId: ref.name, endpointId },
          },
        };
      });
    return { related };
  },
};
