// moto sends most lists whole. This cuts them into pages, so that a client that reads only the first is found out.
import { element, errorReply, splitList, type AwsReply, type AwsRequest } from './aws-wire';

const PAGED: Record<string, { actions: RegExp; token: string; next: (token: string) => string }> = {
  ec2: {
    actions: /^Describe(?!Addresses|PlacementGroups|VpnGateways|Regions|.*Attribute)/,
    token: 'NextToken',
    next: (token) => element('nextToken', token),
  },
  elasticloadbalancing: {
    actions: /^Describe(LoadBalancers|TargetGroups)$/,
    token: 'Marker',
    next: (token) => element('NextMarker', token),
  },
  iam: {
    actions: /^List(Roles|Users|Policies|InstanceProfiles\w*|\w*RolePolicies)$/,
    token: 'Marker',
    next: (token) => element('IsTruncated', 'true') + element('Marker', token),
  },
};

const LARGEST_PAGE: Record<string, number> = {
  DescribeRouteTables: 100,
  DescribeLaunchTemplates: 200,
  DescribeEgressOnlyInternetGateways: 255,
  DescribeHosts: 500,
};

/** EC2 pages only when it is sent `MaxResults`. With small pages, the account stands for a large one. */
function ec2Refusal(request: AwsRequest, isLarge: boolean) {
  const { action, params } = request;
  const asked = params.get('MaxResults');
  const keys = [...params.keys()];
  const hasIds = keys.some((key) => /^\w+Id\.1$/.test(key));
  if (asked && hasIds) return errorReply(request, 'InvalidParameterCombination', 'Ids cannot be used with MaxResults.');
  if (asked && (Number(asked) < 5 || Number(asked) > (LARGEST_PAGE[action] ?? 1000)))
    return errorReply(request, 'InvalidParameterValue', `Value ( ${asked} ) for parameter maxResults is invalid.`);
  if (isLarge && action === 'DescribeNetworkInterfaces' && !asked && !hasIds && !params.has('Filter.1.Name'))
    return errorReply(request, 'OperationNotPermitted', 'This request must be paginated or filtered.');
}

export async function inPages(
  request: AwsRequest,
  size: number | undefined,
  answer: (request: AwsRequest) => Promise<AwsReply>,
) {
  const isEc2 = request.service === 'ec2';
  const refusal = isEc2 && ec2Refusal(request, size !== undefined);
  if (refusal) return refusal;
  if (!size || (isEc2 && !request.params.has('MaxResults'))) return answer(request);
  const limited = (name: string) =>
    answer({ ...request, url: `${request.url}${request.url.includes('?') ? '&' : '?'}${name}=${size}` });
  if (request.service === 'route53' && /^GET .*\/(hostedzone|rrset)$/.test(request.action)) return limited('maxitems');
  if (request.service === 's3' && request.params.has('versions') && !request.params.has('max-keys'))
    return limited('max-keys');
  const paging = PAGED[request.service];
  if (!paging?.actions.test(request.action)) return answer(request);

  const params = new URLSearchParams(request.params);
  const from = Number(params.get(paging.token) ?? 0);
  params.delete(paging.token);
  params.delete('MaxResults');
  const reply = await answer({ ...request, params, body: params.toString() });
  const { head, items, tail } = splitList(reply.body.replace('<IsTruncated>false</IsTruncated>', ''));
  const next = from + size < items.length ? paging.next(String(from + size)) : '';
  return { ...reply, body: head + items.slice(from, from + size).join('') + tail.replace(/<\/\w+>/, `$&${next}`) };
}
