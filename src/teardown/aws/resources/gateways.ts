import {
  DeleteInternetGatewayCommand,
  DeleteNatGatewayCommand,
  DeleteRouteTableCommand,
  DescribeAddressesCommand,
  DescribeInternetGatewaysCommand,
  DescribeNatGatewaysCommand,
  DescribeRouteTablesCommand,
  DetachInternetGatewayCommand,
  DisassociateRouteTableCommand,
  ReleaseAddressCommand,
  type Address,
  type InternetGateway,
  type RouteTable,
} from '@aws-sdk/client-ec2';
import type { Api } from '../api';
import { ec2Pages, stateOf } from '../listing';
import { AwsRefusal, hasCode, unlessGone } from '../refusal';
import { ec2Item } from './ec2-item';
import { awsRefs, only, type Item, type ResourceType } from './item';

export const NAT_GATEWAY: ResourceType = {
  kind: 'NatGateway',
  category: 'nat-gateway',
  action: 'Delete NAT gateway',
  writes: ['ec2:DeleteNatGateway'],
  arn: 'ec2:natgateway',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeNatGatewaysCommand({ NatGatewayIds: only(id), ...page })),
      (page) =>
        page.NatGateways?.map((gateway) => {
          const addresses = gateway.NatGatewayAddresses ?? [];
          return ec2Item(api, 'NatGateway', gateway.NatGatewayId, gateway, {
            // One that failed cannot be deleted, and AWS drops it within the hour.
            state: stateOf(gateway.State).replace('failed', 'deleted'),
            created: gateway.CreateTime,
            isPublic: gateway.ConnectivityType !== 'private',
            uses: [
              ...awsRefs('Subnet', gateway.SubnetId),
              ...awsRefs('Address', ...addresses.map((each) => each.AllocationId)),
            ],
            parts: awsRefs('NetworkInterface', ...addresses.map((each) => each.NetworkInterfaceId)),
            remove: () => api.ec2(new DeleteNatGatewayCommand({ NatGatewayId: gateway.NatGatewayId })),
          });
        }),
      { ids: only(id) },
    ),
};

async function release(api: Api, { AllocationId, AssociationId }: Address): Promise<void> {
  try {
    await api.ec2(new ReleaseAddressCommand({ AllocationId }));
  } catch (error) {
    // That is also the answer for an address that a NAT gateway or a load balancer has not yet let go.
    if (AssociationId && hasCode(error, /AuthFailure/)) throw new AwsRefusal('InvalidIPAddress.InUse', error.message);
    throw error;
  }
}

export const ADDRESS: ResourceType = {
  kind: 'Address',
  category: 'address',
  action: 'Release address',
  writes: ['ec2:ReleaseAddress'],
  arn: 'ec2:elastic-ip',
  async list(api, id) {
    // The one EC2 list that has no pages.
    const { Addresses = [] } = await api.ec2(new DescribeAddressesCommand({ AllocationIds: only(id) }));
    return Addresses.map((address) =>
      ec2Item(api, 'Address', address.AllocationId, address, {
        label: address.PublicIp,
        usedBy: [
          ...awsRefs('Instance', address.InstanceId),
          ...awsRefs('NetworkInterface', address.NetworkInterfaceId),
        ],
        remove: () => release(api, address),
      }),
    );
  },
};

function internetGatewayItem(api: Api, gateway: InternetGateway): Item {
  const { InternetGatewayId } = gateway;
  const VpcId = gateway.Attachments?.[0]?.VpcId;
  return ec2Item(
    api,
    'InternetGateway',
    InternetGatewayId,
    { ...gateway, VpcId },
    {
      async remove() {
        try {
          if (VpcId) await unlessGone(api.ec2(new DetachInternetGatewayCommand({ InternetGatewayId, VpcId })));
        } catch (error) {
          if (!hasCode(error, /Gateway\.NotAttached/)) throw error;
        }
        await api.ec2(new DeleteInternetGatewayCommand({ InternetGatewayId }));
      },
    },
  );
}

export const INTERNET_GATEWAY: ResourceType = {
  kind: 'InternetGateway',
  category: 'internet-gateway',
  action: 'Detach and delete internet gateway',
  writes: ['ec2:DetachInternetGateway', 'ec2:DeleteInternetGateway'],
  arn: 'ec2:internet-gateway',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeInternetGatewaysCommand({ InternetGatewayIds: only(id), ...page })),
      (page) => page.InternetGateways?.map((gateway) => internetGatewayItem(api, gateway)),
      { ids: only(id) },
    ),
};

function routeTableItem(api: Api, table: RouteTable): Item {
  const { RouteTableId, Associations = [], Routes = [] } = table;
  const gateways = Routes.flatMap(
    ({ GatewayId, NatGatewayId, CarrierGatewayId, EgressOnlyInternetGatewayId, VpcPeeringConnectionId }) => [
      ...awsRefs('CarrierGateway', CarrierGatewayId),
      ...awsRefs('EgressOnlyGateway', EgressOnlyInternetGatewayId),
      ...awsRefs('VpcPeering', VpcPeeringConnectionId),
      ...awsRefs('NatGateway', NatGatewayId),
      ...awsRefs('InternetGateway', GatewayId?.startsWith('igw-') ? GatewayId : undefined),
    ],
  );
  const isEmpty = Associations.length === 0 && Routes.every(({ GatewayId }) => GatewayId === 'local');
  return ec2Item(api, 'RouteTable', RouteTableId, table, {
    state: Associations.some(({ Main }) => Main) ? 'main' : isEmpty ? 'empty' : undefined,
    uses: gateways,
    usedBy: awsRefs('Subnet', ...Associations.map(({ SubnetId }) => SubnetId)),
    async remove() {
      for (const { RouteTableAssociationId: AssociationId } of Associations)
        await unlessGone(api.ec2(new DisassociateRouteTableCommand({ AssociationId })));
      await api.ec2(new DeleteRouteTableCommand({ RouteTableId }));
    },
  });
}

export const ROUTE_TABLE: ResourceType = {
  kind: 'RouteTable',
  category: 'route-table',
  action: 'Disassociate and delete route table',
  writes: ['ec2:DisassociateRouteTable', 'ec2:DeleteRouteTable'],
  arn: 'ec2:route-table',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeRouteTablesCommand({ RouteTableIds: only(id), ...page })),
      (page) => page.RouteTables?.map((table) => routeTableItem(api, table)),
      { ids: only(id), size: 100 },
    ),
};
