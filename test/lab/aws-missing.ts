// The calls that moto does not serve at all.
import { ec2Reply, element, errorReply, listParam, type AwsReply, type AwsRequest } from './aws-wire';

export type Allowance = 'never' | 'on a condition' | RegExp;

export interface MissingState {
  /** By account, region and name. */
  placementGroups: Map<string, { id: string; name: string; tags: [string, string][] }>;
  /** By IAM action. Any other is allowed. */
  policy: Map<string, Allowance>;
}

const placeOf = ({ account, region }: AwsRequest) => `${account}/${region}/`;
const groupKey = (request: AwsRequest) => placeOf(request) + request.params.get('GroupName');

export const MISSING_IN_MOTO: Record<string, (request: AwsRequest, state: MissingState) => Promise<AwsReply>> = {
  async CreatePlacementGroup(request, { placementGroups }) {
    const tags = [...request.params]
      .filter(([key]) => key.endsWith('.Key'))
      .map(([key, value]): [string, string] => [value, request.params.get(key.replace(/Key$/, 'Value'))!]);
    const id = `pg-${String(placementGroups.size).padStart(17, '0')}`;
    placementGroups.set(groupKey(request), { id, name: request.params.get('GroupName')!, tags });
    return ec2Reply(request, element('placementGroup', element('groupId', id)));
  },
  async DescribePlacementGroups(request, { placementGroups }) {
    const items = [...placementGroups]
      .filter(([key]) => key.startsWith(placeOf(request)))
      .map(([, { id, name, tags }]) => {
        const tagSet = tags.map(([key, value]) => element('item', element('key', key), element('value', value)));
        const fields = [element('groupId', id), element('groupName', name), element('state', 'available')];
        return element('item', ...fields, element('tagSet', ...tagSet));
      });
    return ec2Reply(request, element('placementGroupSet', ...items));
  },
  DeletePlacementGroup: async (request, { placementGroups }) =>
    placementGroups.delete(groupKey(request))
      ? ec2Reply(request)
      : errorReply(request, 'InvalidPlacementGroup.Unknown', 'The placement group is unknown.'),
  async SimulatePrincipalPolicy(request, { policy }) {
    if (request.params.get('PolicySourceArn')?.includes(':assumed-role/'))
      return errorReply(request, 'InvalidInput', 'PolicySourceArn must be a user, group or role.');
    const [resource = '*'] = listParam(request, 'ResourceArns.member');
    const results = listParam(request, 'ActionNames.member').map((action) => {
      const allowance = policy.get(action) ?? /./;
      const isAllowed = allowance instanceof RegExp && allowance.test(resource);
      return element(
        'member',
        element('EvalActionName', action),
        element('EvalDecision', isAllowed ? 'allowed' : 'implicitDeny'),
        element('MissingContextValues', allowance === 'on a condition' ? element('member', 'aws:SourceIp') : ''),
      );
    });
    const result = element(
      'SimulatePrincipalPolicyResult',
      element('IsTruncated', 'false'),
      element('EvaluationResults', ...results),
    );
    return { status: 200, body: element('SimulatePrincipalPolicyResponse', result) };
  },
};
