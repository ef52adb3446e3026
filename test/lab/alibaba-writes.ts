import { ApiError, type Account, type Resource, type ResourceType } from './alibaba-account';
import { existing, need, principalOf, type Action, type Params } from './alibaba-lists';

type Obstacle = (it: Resource, account: Account, params: Params) => string | false | undefined;

function deletion(
  type: ResourceType,
  parameter: string,
  notFound: string,
  obstacle?: Obstacle,
  lingers?: number,
): Action {
  return (account, params) => {
    const resource = existing(account, type, need(params, parameter), notFound);
    const code = obstacle?.(resource, account, params);
    if (code) throw new ApiError(code);
    if (lingers) resource.lingers = lingers;
    else account.remove(resource);
  };
}

function change(
  type: ResourceType,
  parameter: string,
  notFound: string,
  edit: (it: Resource, params: Params, account: Account) => void,
): Action {
  return (account, params) => edit(existing(account, type, need(params, parameter), notFound), params, account);
}

export const WRITES: Record<string, Record<string, Action>> = {
  '2014-05-26': {
    DeleteInstances: deletion(
      'instance',
      'InstanceId.1',
      'InvalidInstanceId.NotFound',
      (it, _account, { Force }) =>
        it.protected
          ? 'InvalidOperation.DeletionProtection'
          : (Force !== 'true' || it.lingers !== undefined) && 'IncorrectInstanceStatus',
      1,
    ),
    ModifyInstanceAttribute: change('instance', 'InstanceId', 'InvalidInstanceId.NotFound', (it, params) => {
      it.protected = need(params, 'DeletionProtection') === 'true';
    }),
    DeleteDisk: deletion('disk', 'DiskId', 'InvalidDiskId.NotFound', (it) => it.host && 'IncorrectDiskStatus'),
    DeleteSnapshot: deletion('snapshot', 'SnapshotId', 'InvalidSnapshotId.NotFound'),
    DeleteNetworkInterface: deletion(
      'eni',
      'NetworkInterfaceId',
      'InvalidEniId.NotFound',
      (it) => it.host && 'InvalidOperation.InvalidEniState',
    ),
    RevokeSecurityGroup: change('securitygroup', 'SecurityGroupId', 'InvalidSecurityGroupId.NotFound', (it, params) => {
      for (const name of ['IpProtocol', 'PortRange', 'NicType']) need(params, name);
      it.names = it.names?.filter((id) => id !== need(params, 'SourceGroupId'));
    }),
    DeleteSecurityGroup: deletion(
      'securitygroup',
      'SecurityGroupId',
      'InvalidSecurityGroupId.NotFound',
      ({ id }, { resources }) =>
        resources.some((other) => other.securityGroups?.includes(id) || other.names?.includes(id)) &&
        'DependencyViolation',
    ),
  },
  '2014-05-15': {
    SetLoadBalancerDeleteProtection: change('slb', 'LoadBalancerId', 'InvalidLoadBalancerId.NotFound', (it, params) => {
      it.protected = need(params, 'DeleteProtection') === 'on';
    }),
    SetLoadBalancerModificationProtection: change(
      'slb',
      'LoadBalancerId',
      'InvalidLoadBalancerId.NotFound',
      (it, params) => {
        it.locked = need(params, 'ModificationProtectionStatus') !== 'NonProtection';
      },
    ),
    DeleteLoadBalancer: deletion(
      'slb',
      'LoadBalancerId',
      'InvalidLoadBalancerId.NotFound',
      (it) => (it.protected || it.locked) && 'OperationFailed.DeleteProtectionIsOn',
    ),
  },
  '2016-04-28': {
    DeleteNatGateway: deletion(
      'natgateway',
      'NatGatewayId',
      'InvalidNatGatewayId.NotFound',
      (it, { resources }, { Force }) =>
        it.lingers === undefined
          ? Force !== 'true' && resources.some(({ host }) => host === it.id) && 'DependencyViolation.EIPS'
          : 'IncorrectStatus.NatGateway',
      1,
    ),
    ReleaseEipAddress: deletion(
      'eip',
      'AllocationId',
      'InvalidAllocationId.NotFound',
      (it) => it.host && 'IncorrectEipStatus',
    ),
    DeleteVSwitch: deletion(
      'vswitch',
      'VSwitchId',
      'InvalidVSwitchId.NotFound',
      ({ id }, { resources }) => resources.some(({ vswitch }) => vswitch === id) && 'DependencyViolation',
    ),
    DeleteVpc: deletion(
      'vpc',
      'VpcId',
      'InvalidVpcID.NotFound',
      ({ id }, { resources }) => resources.some(({ vpc }) => vpc === id) && 'DependencyViolation.VSwitch',
    ),
  },
  '2015-05-01': {
    DeleteRole: deletion(
      'role',
      'RoleName',
      'EntityNotExist.Role',
      ({ id }, { resources }) =>
        resources.some(({ attachedTo }) => attachedTo?.includes(id)) && 'DeleteConflict.Role.Policy',
    ),
    DeletePolicy: deletion('policy', 'PolicyName', 'EntityNotExist.Policy', (it) =>
      it.attachedTo?.length
        ? 'DeleteConflict.Policy.Role'
        : Boolean(it.keys?.length) && 'DeleteConflict.Policy.Version',
    ),
    DeletePolicyVersion: change('policy', 'PolicyName', 'EntityNotExist.Policy', (it, params) => {
      it.keys = it.keys?.filter((id) => id !== need(params, 'VersionId'));
    }),
    DeleteAccessKey: change('user', 'UserName', 'EntityNotExist.User', (it, params) => {
      it.keys = it.keys?.filter((id) => id !== need(params, 'UserAccessKeyId'));
    }),
    DeleteUser: deletion('user', 'UserName', 'EntityNotExist.User', ({ id, keys }, { resources }) =>
      keys?.length
        ? 'DeleteConflict.User.AccessKey'
        : resources.some(({ attachedTo }) => attachedTo?.includes(id)) && 'DeleteConflict.User.Policy',
    ),
  },
  '2020-03-31': {
    DetachPolicy: change('policy', 'PolicyName', 'EntityNotExist.Policy', (it, params, account) => {
      for (const name of ['PolicyType', 'PrincipalType', 'ResourceGroupId']) need(params, name);
      it.attachedTo = it.attachedTo?.filter((role) => principalOf(account, role) !== need(params, 'PrincipalName'));
    }),
    DeleteResourceGroup: deletion(
      'group',
      'ResourceGroupId',
      'EntityNotExists.ResourceGroup',
      ({ id }, { resources }) => resources.some(({ group }) => group === id) && 'DeleteConflict.ResourceGroup.Resource',
      Infinity,
    ),
  },
  '2015-01-09': { DeleteDomainRecord: deletion('publicrecord', 'RecordId', 'DomainRecordNotBelongToUser') },
  '2018-01-01': {
    DeleteZoneRecord: deletion('privaterecord', 'RecordId', 'Record.Invalid.Id'),
    BindZoneVpc: change('zone', 'ZoneId', 'Zone.Invalid.Id', (it, params) => {
      it.boundTo = Object.entries(params).flatMap(([key, value]) => (/^Vpcs\.\d+\.VpcId$/.test(key) ? value! : []));
    }),
    DeleteZone: deletion('zone', 'ZoneId', 'Zone.Invalid.Id', (it) => Boolean(it.boundTo?.length) && 'Zone.VpcExists'),
  },
};
