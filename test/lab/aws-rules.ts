// What AWS does and moto does not. A rule answers a request itself, or returns nothing to let moto answer.
import { MISSING_IN_MOTO, type MissingState } from './aws-missing';
import { ec2Reply, element, errorReply, filterParam, listParam, splitList, textOf } from './aws-wire';
import type { AwsReply, AwsRequest } from './aws-wire';

export interface Backend extends MissingState {
  moto(request: AwsRequest): Promise<AwsReply>;
  accounts: Set<string>;
  /** By endpoint id, where it is not `available`. */
  connectionStates: Map<string, string>;
  /** Endpoints that the next Describe still shows, as `deleting`. */
  deleting: Set<string>;
}
type Rule = (request: AwsRequest, backend: Backend) => Promise<AwsReply | undefined>;

const ELB = { service: 'elasticloadbalancing', Version: '2012-06-01' };
const ELBV2 = { service: 'elasticloadbalancing', Version: '2015-12-01' };
type Query = Record<string, string>;
const BALANCERS = [ELB, ELBV2].map((api) => ({ ...api, Action: 'DescribeLoadBalancers' }));
const describing = (...lists: string[]): Query[] => lists.map((list) => ({ Action: `Describe${list}` }));

async function ask(request: AwsRequest, backend: Backend, { service = 'ec2', ...query }: Query) {
  const authorization = request.headers.authorization!.replace(`/${request.service}/`, `/${service}/`);
  const body = new URLSearchParams({ Version: '2016-11-15', ...query }).toString();
  return (await backend.moto({ ...request, service, body, headers: { ...request.headers, authorization } })).body;
}

async function liveItems(request: AwsRequest, backend: Backend, query: Query) {
  const { items } = splitList(await ask(request, backend, query));
  return items.filter((item) => !/<(name|state)>(terminated|deleted)</.test(item));
}

/** Refuses for as long as something live in these lists mentions the resource. */
function refuseWhileUsed(
  param: string,
  lists: Query[],
  code: string,
  message: string,
  counts = (_item: string, _id: string) => true,
): Rule {
  return async (request, backend) => {
    const id = request.params.get(param) ?? '';
    for (const list of id ? lists : [])
      if ((await liveItems(request, backend, list)).some((item) => item.includes(`>${id}<`) && counts(item, id)))
        return errorReply(request, code, message.replace('%s', id));
  };
}

async function connectionsOf(request: AwsRequest, backend: Backend) {
  const services = await liveItems(request, backend, { Action: 'DescribeVpcEndpointServiceConfigurations' });
  const connections = [];
  for (const account of backend.accounts)
    for (const endpoint of await liveItems({ ...request, account }, backend, { Action: 'DescribeVpcEndpoints' })) {
      const [id, name] = [textOf(endpoint, 'vpcEndpointId')!, textOf(endpoint, 'serviceName')];
      const service = services.find((item) => textOf(item, 'serviceName') === name);
      const state = backend.connectionStates.get(id) ?? 'available';
      if (service) connections.push({ id, serviceId: textOf(service, 'serviceId')!, account, state });
    }
  return { connections, serviceIds: services.map((service) => textOf(service, 'serviceId')) };
}

const isActive = ({ state }: { state: string }) => ['pendingAcceptance', 'pending', 'available'].includes(state);

export function unsuccessful(request: AwsRequest, failures: [id: string, code: string, message: string][]) {
  const items = failures.map(([id, code, message]) =>
    element('item', element('resourceId', id), element('error', element('code', code), element('message', message))),
  );
  return ec2Reply(request, element('unsuccessful', ...items));
}

const PRIVATE_LINK: Record<string, Rule> = {
  async DescribeVpcEndpointConnections(request, backend) {
    const [services, endpoints] = [filterParam(request, 'service-id'), filterParam(request, 'vpc-endpoint-id')];
    const items = (await connectionsOf(request, backend)).connections
      .filter(({ id, serviceId }) => (services?.includes(serviceId) ?? true) && (endpoints?.includes(id) ?? true))
      .map(({ id, serviceId, account, state }) =>
        element(
          'item',
          element('serviceId', serviceId),
          element('vpcEndpointId', id),
          element('vpcEndpointOwner', account),
          element('vpcEndpointState', state),
        ),
      );
    return ec2Reply(request, element('vpcEndpointConnectionSet', ...items));
  },
  async RejectVpcEndpointConnections(request, backend) {
    const serviceId = request.params.get('ServiceId') ?? '';
    const { connections, serviceIds } = await connectionsOf(request, backend);
    if (!serviceIds.includes(serviceId))
      return errorReply(
        request,
        'InvalidVpcEndpointServiceId.NotFound',
        `The Vpc Endpoint Service Id '${serviceId}' does not exist`,
      );
    return unsuccessful(
      request,
      listParam(request, 'VpcEndpointId').flatMap((id): [string, string, string][] => {
        const connection = connections.find((known) => known.id === id && known.serviceId === serviceId);
        if (!connection) return [[id, 'InvalidVpcEndpoint.NotFound', `The Vpc Endpoint Id '${id}' does not exist`]];
        if (!isActive(connection)) return [[id, 'InvalidState', `Endpoint ${id} is ${connection.state}`]];
        backend.connectionStates.set(id, 'rejected');
        return [];
      }),
    );
  },
  async DeleteVpcEndpointServiceConfigurations(request, backend) {
    const { connections, serviceIds } = await connectionsOf(request, backend);
    const failures: [string, string, string][] = [];
    for (const id of listParam(request, 'ServiceId'))
      if (!serviceIds.includes(id))
        failures.push([id, 'InvalidVpcEndpointService.NotFound', `The Vpc Endpoint Service '${id}' does not exist`]);
      else if (connections.some((connection) => connection.serviceId === id && isActive(connection)))
        failures.push([id, 'ExistingVpcEndpointConnections', 'Service has existing active VPC Endpoint connections!']);
      else await ask(request, backend, { Action: request.action, 'ServiceId.1': id });
    return unsuccessful(request, failures);
  },
  async DeleteVpcEndpoints(request, backend) {
    const live = await liveItems(request, backend, { Action: 'DescribeVpcEndpoints' });
    const failures: [string, string, string][] = [];
    for (const id of listParam(request, 'VpcEndpointId'))
      if (live.some((item) => textOf(item, 'vpcEndpointId') === id)) {
        await ask(request, backend, { Action: request.action, 'VpcEndpointId.1': id });
        backend.deleting.add(id);
      } else failures.push([id, 'InvalidVpcEndpoint.NotFound', `The Vpc Endpoint '${id}' does not exist`]);
    return unsuccessful(request, failures);
  },
  async DescribeVpcEndpoints(request, backend) {
    const reply = await backend.moto(request);
    const { head, items, tail } = splitList(reply.body);
    const shown = items.flatMap((item) => {
      const id = textOf(item, 'vpcEndpointId')!;
      const withState = (state: string) => item.replace(/<state>\w+</, `<state>${state}<`);
      if (textOf(item, 'state') !== 'deleted') return withState(backend.connectionStates.get(id) ?? 'available');
      return backend.deleting.delete(id) ? withState('deleting') : [];
    });
    const missing = listParam(request, 'VpcEndpointId').find((id) => !shown.some((item) => item.includes(id)));
    if (missing)
      return errorReply(request, 'InvalidVpcEndpointId.NotFound', `The Vpc Endpoint Id '${missing}' does not exist`);
    return { ...reply, body: head + shown.join('') + tail };
  },
};

const IN_A_SUBNET = [...describing('Instances', 'NetworkInterfaces', 'VpcEndpoints'), ...BALANCERS];
const behindService = refuseWhileUsed(
  'LoadBalancerArn',
  describing('VpcEndpointServiceConfigurations'),
  'ResourceInUse',
  "Load balancer '%s' cannot be deleted because it is currently associated with another service",
);

async function endingInstances(request: AwsRequest, backend: Backend, ids: string[]) {
  const interfaces = await liveItems(request, backend, { Action: 'DescribeNetworkInterfaces' });
  const reply = await backend.moto(request);
  // moto leaves the interfaces attached. AWS deletes the primary, unless it was made apart, as a tagged one is here.
  for (const item of interfaces)
    if (ids.includes(textOf(item, 'instanceId') ?? ''))
      await ask(
        request,
        backend,
        textOf(item, 'key') || textOf(item, 'deviceIndex') !== '0'
          ? { Action: 'DetachNetworkInterface', AttachmentId: textOf(item, 'attachmentId')! }
          : { Action: 'DeleteNetworkInterface', NetworkInterfaceId: textOf(item, 'networkInterfaceId')! },
      );
  return reply;
}

const DEPENDENCIES: Record<string, Rule> = {
  DeleteSecurityGroup: refuseWhileUsed(
    'GroupId',
    [...describing('SecurityGroups'), ...IN_A_SUBNET],
    'DependencyViolation',
    'resource %s has a dependent object',
    // Its own entry in the list of groups does not count.
    (item, id) =>
      !item.includes('<groupDescription>') ||
      textOf(item.replaceAll(/<(ipPermissions\w*)>.*?<\/\1>/gs, ''), 'groupId') !== id,
  ),
  DeleteSubnet: refuseWhileUsed(
    'SubnetId',
    [...IN_A_SUBNET, ...describing('NatGateways')],
    'DependencyViolation',
    "The subnet '%s' has dependencies and cannot be deleted.",
  ),
  DeleteVpc: refuseWhileUsed(
    'VpcId',
    describing(
      'SecurityGroups',
      'InternetGateways',
      'VpcEndpoints',
      'NetworkAcls',
      'VpcPeeringConnections',
      'CarrierGateways',
      'EgressOnlyInternetGateways',
      'VpnGateways',
    ),
    'DependencyViolation',
    "The vpc '%s' has dependencies and cannot be deleted.",
    (item) => !/<groupName>default<|<default>true<|<code>deleted</.test(item),
  ),
  DeleteNetworkInterface: refuseWhileUsed(
    'NetworkInterfaceId',
    describing('NetworkInterfaces'),
    'InvalidNetworkInterface.InUse',
    "Interface '%s' is currently in use.",
    (item) => textOf(item, 'status') === 'in-use',
  ),
  ReleaseAddress: refuseWhileUsed(
    'AllocationId',
    describing('NatGateways'),
    'InvalidIPAddress.InUse',
    'Address %s is in use.',
  ),
  DetachInternetGateway: refuseWhileUsed(
    'VpcId',
    describing('NatGateways'),
    'DependencyViolation',
    'Network %s has some mapped public address(es).',
  ),
  async DeleteLoadBalancer(request, backend) {
    const LoadBalancerArn = request.params.get('LoadBalancerArn');
    if (!LoadBalancerArn) return;
    const attributes = await liveItems(request, backend, {
      ...ELBV2,
      Action: 'DescribeLoadBalancerAttributes',
      LoadBalancerArn,
    });
    if (
      attributes.some(
        (item) => textOf(item, 'Key') === 'deletion_protection.enabled' && textOf(item, 'Value') === 'true',
      )
    )
      return errorReply(
        request,
        'OperationNotPermitted',
        `Load balancer '${LoadBalancerArn}' has deletion protection enabled`,
      );
    return behindService(request, backend);
  },
  async DeleteNatGateway(request, backend) {
    const NatGatewayId = request.params.get('NatGatewayId') ?? '';
    const gateways = await liveItems(request, backend, { Action: 'DescribeNatGateways' });
    const gateway = gateways.find((item) => textOf(item, 'natGatewayId') === NatGatewayId);
    if (!gateway) return errorReply(request, 'NatGatewayNotFound', `NAT gateway ${NatGatewayId} was not found`);
    const reply = await backend.moto(request);
    // moto leaves its interface behind.
    await ask(request, backend, {
      Action: 'DeleteNetworkInterface',
      NetworkInterfaceId: textOf(gateway, 'networkInterfaceId')!,
    });
    return reply;
  },
  async TerminateInstances(request, backend) {
    const ids = listParam(request, 'InstanceId');
    for (const InstanceId of ids) {
      const attribute = await ask(request, backend, {
        Action: 'DescribeInstanceAttribute',
        InstanceId,
        Attribute: 'disableApiTermination',
      });
      if (textOf(attribute, 'value')?.toLowerCase() === 'true')
        return errorReply(request, 'OperationNotPermitted', `The instance '${InstanceId}' may not be terminated.`);
    }
    return endingInstances(request, backend, ids);
  },
  async DeleteAutoScalingGroup(request, backend) {
    const name = request.params.get('AutoScalingGroupName')!;
    const query = {
      service: 'autoscaling',
      Version: '2011-01-01',
      Action: 'DescribeAutoScalingGroups',
      'AutoScalingGroupNames.member.1': name,
    };
    const ids = [...(await ask(request, backend, query)).matchAll(/<InstanceId>(.*?)</g)].map(([, id]) => id!);
    return endingInstances(request, backend, ids);
  },
};

/** Route 53 lists `*` as `\052`, takes either spelling, and refuses to delete a record that is not there. */
const recordSets: Rule = async (request, backend) => {
  const plain = { ...request, url: request.url.replaceAll('%5C052', '*'), body: request.body.replaceAll('\\052', '*') };
  if (plain.body.includes('<Action>DELETE<')) {
    const url = `${plain.url.replace(/\/$/, '')}?maxitems=10000`;
    const listed = await backend.moto({ ...plain, method: 'GET', url, body: '' });
    if (listed.status !== 200) return listed;
    const identity = (set: string) =>
      [
        textOf(set, 'Name')?.replace(/\.$/, ''),
        ...['Type', 'SetIdentifier', 'TTL', 'Value', 'DNSName'].map((field) => textOf(set, field)),
      ].join();
    if (
      !listed.body
        .replaceAll(/<!\[CDATA\[|\]\]>/g, '')
        .split('<ResourceRecordSet>')
        .some((set) => identity(set) === identity(plain.body))
    )
      return errorReply(request, 'InvalidChangeBatch', 'Tried to delete a resource record set but it was not found');
  }
  const reply = await backend.moto(plain);
  return { ...reply, body: reply.body.replaceAll(/(<(?:NextRecord)?Name>)\*/g, '$1\\052') };
};

export async function answerAsAws(request: AwsRequest, backend: Backend) {
  if (request.params.get('DryRun') === 'true')
    return errorReply(request, 'DryRunOperation', 'Request would have succeeded, but DryRun flag is set.', 412);
  const rule =
    request.service === 'route53' && request.url.includes('/rrset')
      ? recordSets
      : { ...MISSING_IN_MOTO, ...PRIVATE_LINK, ...DEPENDENCIES }[request.action];
  return (await rule?.(request, backend)) ?? backend.moto(request);
}
