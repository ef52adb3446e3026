import type { ResourceRecordSet } from '@aws-sdk/client-route-53';
import type { EndpointReader } from '../../model/endpoint';
import type { Fields } from '../../model/field';
import { plainDnsName } from '../../net/dns-name';
import type { Api, Connection } from './api';
import { stateOf, tagsOf } from './listing';
import { argument, observed, type AwsOperation } from './operation';
import {
  deleteEndpoint,
  deleteService,
  findEndpoint,
  findService,
  isRejectable,
  listConnections,
  rejectConnection,
} from './private-link';
import { deleteRecord, listRecords, nameOf, targetsOf } from './records';
import { deleteGroup, findGroup } from './security-groups';

export function endpointReader({ api }: Connection): EndpointReader {
  return {
    async endpointService(id, signal) {
      const service = await findService(api(signal), id);
      return service && { tags: tagsOf(service.Tags), connections: await listConnections(api(signal), id) };
    },
    async endpoint(id, signal) {
      const endpoint = await findEndpoint(api(signal), id);
      return endpoint && { tags: tagsOf(endpoint.Tags), serviceName: endpoint.ServiceName };
    },
    async securityGroup(id, signal) {
      const group = await findGroup(api(signal), id);
      return group && { tags: tagsOf(group.Tags), name: group.GroupName };
    },
    async cnames(zoneId, names, signal) {
      const records = await findCnames(api(signal), zoneId, names);
      return records?.map((record) => ({ name: nameOf(record), values: targetsOf(record) }));
    },
  };
}

export const ENDPOINT_OPERATIONS: Record<string, AwsOperation> = {
  'reject-endpoint-connection': {
    async observe(api, args) {
      const connections = await listConnections(api, argument(args, 'serviceId'), argument(args, 'endpointId'));
      const active = connections.find(isRejectable);
      return observed(active, active?.state);
    },
    act: (api, args) => rejectConnection(api, argument(args, 'serviceId'), argument(args, 'endpointId')),
  },
  'delete-endpoint-service': {
    async observe(api, args) {
      const service = await findService(api, argument(args, 'serviceId'));
      return observed(service, stateOf(service?.ServiceState));
    },
    act: (api, args) => deleteService(api, argument(args, 'serviceId')),
  },
  'delete-endpoint': {
    async observe(api, args) {
      const endpoint = await findEndpoint(api, argument(args, 'endpointId'));
      return observed(endpoint, stateOf(endpoint?.State));
    },
    act: (api, args) => deleteEndpoint(api, argument(args, 'endpointId')),
  },
  'delete-security-group': {
    observe: async (api, args) => observed(await findGroup(api, argument(args, 'groupId'))),
    act: (api, args) => deleteGroup(api, argument(args, 'groupId')),
  },
  'delete-cname': {
    observe: async (api, args) => observed((await cnamesOfStep(api, args))[0]),
    async act(api, args) {
      for (const record of await cnamesOfStep(api, args)) await deleteRecord(api, argument(args, 'zoneId'), record);
    },
  },
};

async function cnamesOfStep(api: Api, args: Fields): Promise<ResourceRecordSet[]> {
  return (await findCnames(api, argument(args, 'zoneId'), [argument(args, 'name')])) ?? [];
}

async function findCnames(api: Api, zoneId: string, names: string[]): Promise<ResourceRecordSet[] | undefined> {
  const wanted = names.map(plainDnsName);
  return (await listRecords(api, zoneId))?.filter(
    (record) => record.Type === 'CNAME' && wanted.includes(nameOf(record)),
  );
}
