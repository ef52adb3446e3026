import {
  DeleteVpcEndpointsCommand,
  DeleteVpcEndpointServiceConfigurationsCommand,
  DescribeVpcEndpointConnectionsCommand,
  DescribeVpcEndpointsCommand,
  DescribeVpcEndpointServiceConfigurationsCommand,
  RejectVpcEndpointConnectionsCommand,
  type ServiceConfiguration,
  type VpcEndpoint,
} from '@aws-sdk/client-ec2';
import type { EndpointConnection } from '../../model/endpoint';
import type { Api } from './api';
import { ec2Pages, stateOf } from './listing';
import { namingBlockers, requireSuccess, unlessGone } from './refusal';

const REJECTABLE = ['pendingacceptance', 'pending', 'available'];
const ENDED = ['deleted', 'failed', 'expired'];

export function isRejectable(connection: EndpointConnection): boolean {
  return REJECTABLE.includes(connection.state);
}

export async function listServices(api: Api, ServiceIds?: string[]): Promise<ServiceConfiguration[]> {
  const services = await ec2Pages(
    (page) => api.ec2(new DescribeVpcEndpointServiceConfigurationsCommand({ ServiceIds, ...page })),
    (page) => page.ServiceConfigurations,
    { ids: ServiceIds },
  );
  return services.filter((service) => stateOf(service.ServiceState) !== 'deleted');
}

export async function findService(api: Api, id: string): Promise<ServiceConfiguration | undefined> {
  return (await unlessGone(listServices(api, [id])))?.find((service) => service.ServiceId === id);
}

export async function listEndpoints(api: Api, VpcEndpointIds?: string[]): Promise<VpcEndpoint[]> {
  const endpoints = await ec2Pages(
    (page) => api.ec2(new DescribeVpcEndpointsCommand({ VpcEndpointIds, ...page })),
    (page) => page.VpcEndpoints,
    { ids: VpcEndpointIds },
  );
  return endpoints.filter((endpoint) => stateOf(endpoint.State) !== 'deleted');
}

export async function findEndpoint(api: Api, id: string): Promise<VpcEndpoint | undefined> {
  return (await unlessGone(listEndpoints(api, [id])))?.find((endpoint) => endpoint.VpcEndpointId === id);
}

export async function listConnections(api: Api, serviceId: string, endpointId?: string): Promise<EndpointConnection[]> {
  const Filters = [
    { Name: 'service-id', Values: [serviceId] },
    ...(endpointId ? [{ Name: 'vpc-endpoint-id', Values: [endpointId] }] : []),
  ];
  const connections = await unlessGone(
    ec2Pages(
      (page) => api.ec2(new DescribeVpcEndpointConnectionsCommand({ Filters, ...page })),
      (page) => page.VpcEndpointConnections,
    ),
  );
  return (connections ?? []).flatMap(({ ServiceId, VpcEndpointId: id, VpcEndpointOwner, VpcEndpointState }) =>
    id && ServiceId === serviceId && id === (endpointId ?? id)
      ? { endpointId: id, owner: VpcEndpointOwner ?? 'unknown', state: stateOf(VpcEndpointState) }
      : [],
  );
}

export async function rejectConnection(api: Api, ServiceId: string, endpointId: string): Promise<void> {
  const command = new RejectVpcEndpointConnectionsCommand({ ServiceId, VpcEndpointIds: [endpointId] });
  requireSuccess('RejectVpcEndpointConnections', await unlessGone(api.ec2(command)));
}

export function deleteService(api: Api, id: string): Promise<void> {
  return namingBlockers(
    api
      .ec2(new DeleteVpcEndpointServiceConfigurationsCommand({ ServiceIds: [id] }))
      .then((reply) => requireSuccess('DeleteVpcEndpointServiceConfigurations', reply)),
    async () =>
      (await listConnections(api, id))
        .filter(({ state }) => !ENDED.includes(state))
        .map(({ endpointId, owner, state }) => `endpoint ${endpointId} of account ${owner} (${state})`),
  );
}

export async function deleteEndpoint(api: Api, id: string): Promise<void> {
  const command = new DeleteVpcEndpointsCommand({ VpcEndpointIds: [id] });
  requireSuccess('DeleteVpcEndpoints', await unlessGone(api.ec2(command)));
}
