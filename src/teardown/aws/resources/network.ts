import {
  DeleteDhcpOptionsCommand,
  DeleteSubnetCommand,
  DeleteVpcCommand,
  DescribeDhcpOptionsCommand,
  DescribeSubnetsCommand,
  DescribeVpcsCommand,
} from '@aws-sdk/client-ec2';
import { ec2Pages, stateOf } from '../listing';
import { deleteEndpoint, deleteService, listEndpoints, listServices } from '../private-link';
import { deleteGroup, groupsNamedBy, listGroups, revokeRulesNamingGroups } from '../security-groups';
import { ec2Item } from './ec2-item';
import { awsRefs, only, type ResourceType } from './item';

export const VPC: ResourceType = {
  kind: 'Vpc',
  action: 'Delete VPC',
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
    ),
};

export const DHCP_OPTIONS: ResourceType = {
  kind: 'DhcpOptions',
  action: 'Delete DHCP options',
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
    ),
};

export const SUBNET: ResourceType = {
  kind: 'Subnet',
  action: 'Delete subnet',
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
    ),
};

export const SECURITY_GROUP: ResourceType = {
  kind: 'SecurityGroup',
  action: 'Delete security group',
  arn: 'ec2:security-group',
  list: async (api, id) =>
    (await listGroups(api, only(id))).map((group) =>
      ec2Item(api, 'SecurityGroup', group.GroupId, group, {
        label: group.GroupName,
        state: group.GroupName === 'default' ? 'main' : undefined,
        uses: awsRefs('SecurityGroup', ...groupsNamedBy(group)),
        remove: () => deleteGroup(api, group.GroupId ?? ''),
      }),
    ),
};

/** Groups name each other in cycles. As a resource of their own, those rules go first and leave none. */
export const GROUP_RULES: ResourceType = {
  kind: 'SecurityGroupRules',
  action: 'Revoke the rules that name other groups in security group',
  list: async (api, id) =>
    (await listGroups(api, only(id)))
      .filter((group) => groupsNamedBy(group).length > 0)
      .map((group) =>
        ec2Item(api, 'SecurityGroupRules', group.GroupId, group, {
          label: group.GroupName,
          uses: awsRefs('SecurityGroup', group.GroupId, ...groupsNamedBy(group)),
          remove: () => revokeRulesNamingGroups(api, group),
        }),
      ),
};

export const ENDPOINT: ResourceType = {
  kind: 'VpcEndpoint',
  action: 'Delete endpoint',
  arn: 'ec2:vpc-endpoint',
  list: async (api, id) =>
    (await listEndpoints(api, only(id))).map((endpoint) =>
      ec2Item(api, 'VpcEndpoint', endpoint.VpcEndpointId, endpoint, {
        state: stateOf(endpoint.State),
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
  action: 'Delete endpoint service',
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
};
