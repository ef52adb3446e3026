// What holds a VPC without having an interface in it. Each is few, so it is found by reading its whole list.
import * as ec2 from '@aws-sdk/client-ec2';
import { defined, ec2Pages, stateOf } from '../listing';
import { hasCode } from '../refusal';
import { ec2Item } from './ec2-item';
import { awsRefs, type ResourceType } from './item';

/** A region that lacks the feature refuses its list. */
function attachment({ list, ...type }: Omit<ResourceType, 'category'>): ResourceType {
  return {
    ...type,
    category: 'vpc-attachment',
    list: (api) =>
      list(api).catch((error: unknown) => {
        if (hasCode(error, /^(UnsupportedOperation|InvalidAction)$/)) return [];
        throw error;
      }),
  };
}

const endedAsDeleted = (state: string | undefined): string =>
  stateOf(state).replace(/^(rejected|failed|expired)$/, 'deleted');

const CARRIER_GATEWAY = attachment({
  kind: 'CarrierGateway',
  action: 'Delete carrier gateway',
  writes: ['ec2:DeleteCarrierGateway'],
  arn: 'ec2:carrier-gateway',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeCarrierGatewaysCommand(page)),
      (page) =>
        page.CarrierGateways?.map((gateway) =>
          ec2Item(api, 'CarrierGateway', gateway.CarrierGatewayId, gateway, {
            state: stateOf(gateway.State),
            remove: () => api.ec2(new ec2.DeleteCarrierGatewayCommand({ CarrierGatewayId: gateway.CarrierGatewayId })),
          }),
        ),
    ),
});

const EGRESS_ONLY_GATEWAY = attachment({
  kind: 'EgressOnlyGateway',
  action: 'Delete egress-only internet gateway',
  writes: ['ec2:DeleteEgressOnlyInternetGateway'],
  arn: 'ec2:egress-only-internet-gateway',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeEgressOnlyInternetGatewaysCommand(page)),
      (page) =>
        page.EgressOnlyInternetGateways?.map((gateway) => {
          const { EgressOnlyInternetGatewayId, Attachments } = gateway;
          return ec2Item(
            api,
            'EgressOnlyGateway',
            EgressOnlyInternetGatewayId,
            { ...gateway, VpcId: Attachments?.[0]?.VpcId },
            {
              remove: () => api.ec2(new ec2.DeleteEgressOnlyInternetGatewayCommand({ EgressOnlyInternetGatewayId })),
            },
          );
        }),
      { size: 255 },
    ),
});

const PEERING = attachment({
  kind: 'VpcPeering',
  action: 'Delete peering connection',
  writes: ['ec2:DeleteVpcPeeringConnection'],
  arn: 'ec2:vpc-peering-connection',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeVpcPeeringConnectionsCommand(page)),
      (page) =>
        page.VpcPeeringConnections?.map((peering) => {
          const { VpcPeeringConnectionId, RequesterVpcInfo: from, AccepterVpcInfo: to } = peering;
          return ec2Item(api, 'VpcPeering', VpcPeeringConnectionId, peering, {
            state: endedAsDeleted(peering.Status?.Code),
            uses: awsRefs('Vpc', from?.VpcId, to?.VpcId),
            remove: () => api.ec2(new ec2.DeleteVpcPeeringConnectionCommand({ VpcPeeringConnectionId })),
          });
        }),
    ),
});

const NETWORK_ACL = attachment({
  kind: 'NetworkAcl',
  action: 'Delete network ACL',
  writes: ['ec2:DeleteNetworkAcl'],
  arn: 'ec2:network-acl',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeNetworkAclsCommand(page)),
      (page) =>
        page.NetworkAcls?.filter(({ IsDefault }) => !IsDefault).map((acl) =>
          ec2Item(api, 'NetworkAcl', acl.NetworkAclId, acl, {
            usedBy: awsRefs('Subnet', ...defined(acl.Associations).map(({ SubnetId }) => SubnetId)),
            remove: () => api.ec2(new ec2.DeleteNetworkAclCommand({ NetworkAclId: acl.NetworkAclId })),
          }),
        ),
    ),
});

// No cluster makes the next two, and they lead to other networks, so they are listed only as obstacles.

const VPN_GATEWAY = attachment({
  kind: 'VpnGateway',
  arn: 'ec2:vpn-gateway',
  // This list has no pages.
  list: async (api) =>
    defined((await api.ec2(new ec2.DescribeVpnGatewaysCommand({}))).VpnGateways).map((gateway) => {
      const VpcId = gateway.VpcAttachments?.find(({ State }) => State !== 'detached')?.VpcId;
      return ec2Item(api, 'VpnGateway', gateway.VpnGatewayId, { ...gateway, VpcId }, { state: stateOf(gateway.State) });
    }),
});

const TRANSIT_ATTACHMENT = attachment({
  kind: 'TransitGatewayAttachment',
  arn: 'ec2:transit-gateway-attachment',
  list: (api) =>
    ec2Pages(
      (page) => api.ec2(new ec2.DescribeTransitGatewayVpcAttachmentsCommand(page)),
      (page) =>
        page.TransitGatewayVpcAttachments?.map((each) =>
          ec2Item(api, 'TransitGatewayAttachment', each.TransitGatewayAttachmentId, each, {
            state: endedAsDeleted(each.State),
            uses: awsRefs('Subnet', ...(each.SubnetIds ?? [])),
          }),
        ),
    ),
});

export const VPC_ATTACHMENT_TYPES = [
  CARRIER_GATEWAY,
  EGRESS_ONLY_GATEWAY,
  PEERING,
  NETWORK_ACL,
  VPN_GATEWAY,
  TRANSIT_ATTACHMENT,
];
