import {
  ACCOUNT,
  ApiError,
  OTHER_REGION,
  REGION,
  type Account,
  type Resource,
  type ResourceType,
} from './alibaba-account';

export type Params = Record<string, string | undefined>;
export type Action = (account: Account, params: Params, largestPage: number) => object | void;

export function need(params: Params, name: string) {
  const value = params[name];
  if (!value) throw new ApiError('MissingParameter', 400, `${name} is mandatory for this action.`);
  return value;
}

export function existing(account: Account, type: ResourceType, id: string, code: string) {
  const resource = account.find(type, id);
  if (!resource) throw new ApiError(code, 404, 'The specified resource does not exist.');
  return resource;
}

function sizeOf(asked: string | undefined, [usual, most]: number[], largestPage: number) {
  if (Number(asked) > most! || Number(asked) < 1)
    throw new ApiError('InvalidParameter', 400, 'The page size is out of range.');
  return Math.min(Number(asked ?? usual), largestPage);
}

type Pager = (rows: object[], params: Params, largestPage: number) => [object[], object];

const byNumber =
  (sizes: number[], total = 'TotalCount'): Pager =>
  (rows, params, largestPage) => {
    const [PageSize, PageNumber] = [sizeOf(params.PageSize, sizes, largestPage), Number(params.PageNumber ?? 1)];
    return [
      rows.slice((PageNumber - 1) * PageSize, PageNumber * PageSize),
      { PageSize, PageNumber, [total]: rows.length },
    ];
  };

const byToken =
  (sizes: number[], parameter = 'MaxResults'): Pager =>
  (rows, params, largestPage) => {
    const start = Number(params.NextToken?.replace('from-', '') ?? 0);
    const end = start + sizeOf(params[parameter], sizes, largestPage);
    return [rows.slice(start, end), { NextToken: end < rows.length ? `from-${end}` : '' }];
  };

const byMarker: Pager = (rows, params, largestPage) => {
  const start = Number(params.Marker ?? 0);
  const end = start + sizeOf(params.MaxItems, [100, 1000], largestPage);
  const IsTruncated = end < rows.length;
  return [rows.slice(start, end), { IsTruncated, Marker: IsTruncated ? String(end) : undefined }];
};

function list(path: string, pager: Pager, rows: (account: Account, params: Params) => object[]): Action {
  const [outer = '', inner] = path.split('.');
  return (account, params, largestPage) => {
    const [page, paging] = pager(rows(account, params), params, largestPage);
    return { ...paging, [outer]: inner ? { [inner]: page } : page };
  };
}

/** A deletion takes a while, counted in looks so that no test waits on a clock. */
function regional(type: ResourceType, idField: string, filter: string, prefix: string, row: (it: Resource) => object) {
  return (account: Account, params: Params) => {
    const wanted = params[filter] ?? params[`${filter}.1`];
    const ids: string[] | undefined = wanted?.startsWith('[') ? JSON.parse(wanted) : wanted?.split(',');
    // A real token is a cursor, which loses nothing when an earlier item goes. This one is an offset.
    for (const resource of params.NextToken ? [] : account.all(type))
      if (resource.lingers !== undefined && resource.lingers-- === 0) account.remove(resource);
    return account
      .all(type)
      .filter(({ id }) => !ids || ids.includes(id))
      .map((it) => ({
        [idField]: it.id,
        ResourceGroupId: it.group ?? 'rg-default',
        CreationTime: it.created,
        Tags: {
          Tag: Object.entries(it.tags).map(([key, value]) => ({ [`${prefix}Key`]: key, [`${prefix}Value`]: value })),
        },
        ...row(it),
      }));
  };
}

const named = (resources: Resource[], keyword: string | undefined, mode?: string) =>
  resources.filter(({ name }) => (mode === 'EXACT' ? name === keyword : name.includes(keyword ?? '')));

const zoneRow = (zone: Resource) => ({
  ZoneId: zone.id,
  ZoneName: zone.name,
  ResourceGroupId: zone.group ?? 'rg-default',
});
const recordsIn = (account: Account, zone: Resource) => account.resources.filter((record) => record.zone === zone.id);

export const principalOf = (account: Account, name: string) =>
  account.find('user', name) ? `${name}@${ACCOUNT}.onaliyun.com` : `${name}@role.${ACCOUNT}.onaliyunservice.com`;

const roleRow = (it: Resource) => ({ RoleName: it.name, Description: it.description ?? '', CreateDate: it.created });
const userRow = (it: Resource) => ({ UserName: it.name, DisplayName: it.description ?? '', CreateDate: it.created });
const policyRow = (it: Resource) => ({ PolicyName: it.name, PolicyType: 'Custom', Description: it.description ?? '' });

const ARNS: Partial<Record<ResourceType, string>> = {
  instance: 'ecs:instance',
  disk: 'ecs:disk',
  securitygroup: 'ecs:securitygroup',
  snapshot: 'ecs:snapshot',
  eni: 'ecs:eni',
  filesystem: 'nas:filesystem',
  slb: 'slb:instance',
  natgateway: 'vpc:natgateway',
  eip: 'vpc:eip',
  vswitch: 'vpc:vswitch',
  vpc: 'vpc:vpc',
  bucket: 'oss:bucket',
};

/** By API version, which is what tells the products apart on one endpoint. */
export const READS: Record<string, Record<string, Action>> = {
  '2015-04-01': { GetCallerIdentity: () => ({ AccountId: ACCOUNT, Arn: `acs:ram::${ACCOUNT}:user/installer` }) },
  '2018-08-28': {
    ListTagResources: list('TagResources', byToken([50, 1000], 'PageSize'), (account, params) => {
      const wanted = Object.entries<string>(JSON.parse(params.Tags ?? '{}'));
      if (params.Tags && (wanted.length < 1 || wanted.length > 10)) throw new ApiError('InvalidParameter.Tags');
      return account.resources
        .filter(
          ({ type, tags }) =>
            ARNS[type] && Object.keys(tags).length > 0 && wanted.every(([key, value]) => tags[key] === value),
        )
        .map(({ type, id, tags }) => ({
          ResourceARN: `arn:acs:${ARNS[type]!.replace(':', `:${REGION}:${ACCOUNT}:`)}/${id}`,
          Tags: Object.entries(tags).map(([Key, Value]) => ({ Key, Value })),
        }));
    }),
  },
  '2014-05-26': {
    DescribeInstances: list(
      'Instances.Instance',
      byToken([10, 100]),
      regional('instance', 'InstanceId', 'InstanceIds', 'Tag', (it) => ({
        InstanceName: it.name,
        Status: it.lingers === undefined ? (it.stopped ? 'Stopped' : 'Running') : 'Stopping',
        DeletionProtection: Boolean(it.protected),
        VpcAttributes: { VpcId: it.vpc, VSwitchId: it.vswitch },
        SecurityGroupIds: { SecurityGroupId: it.securityGroups ?? [] },
      })),
    ),
    DescribeDisks: list(
      'Disks.Disk',
      byToken([10, 500]),
      regional('disk', 'DiskId', 'DiskIds', 'Tag', (it) => ({
        DiskName: it.name,
        Status: it.host ? 'In_use' : 'Available',
        InstanceId: it.host ?? '',
        DeleteWithInstance: Boolean(it.withHost),
      })),
    ),
    DescribeRegions: () => ({ Regions: { Region: [REGION, OTHER_REGION].map((RegionId) => ({ RegionId })) } }),
    DescribeSnapshots: list(
      'Snapshots.Snapshot',
      byToken([10, 100]),
      regional('snapshot', 'SnapshotId', 'SnapshotIds', 'Tag', (it) => ({ SnapshotName: it.name })),
    ),
    DescribeNetworkInterfaces: list(
      'NetworkInterfaceSets.NetworkInterfaceSet',
      byToken([10, 500]),
      regional('eni', 'NetworkInterfaceId', 'NetworkInterfaceId', 'Tag', (it) => ({
        NetworkInterfaceName: it.name,
        Type: it.withHost ? 'Primary' : 'Secondary',
        InstanceId: it.host ?? '',
        VpcId: it.vpc,
        VSwitchId: it.vswitch,
        SecurityGroupIds: { SecurityGroupId: it.securityGroups ?? [] },
      })),
    ),
    DescribeSecurityGroups: list(
      'SecurityGroups.SecurityGroup',
      byToken([10, 100]),
      regional('securitygroup', 'SecurityGroupId', 'SecurityGroupIds', 'Tag', (it) => ({
        SecurityGroupName: it.name,
        VpcId: it.vpc,
      })),
    ),
    DescribeSecurityGroupAttribute(account, params) {
      const { names = [] } = existing(
        account,
        'securitygroup',
        need(params, 'SecurityGroupId'),
        'InvalidSecurityGroupId.NotFound',
      );
      const rule = {
        Direction: 'ingress',
        IpProtocol: 'TCP',
        PortRange: '6443/6443',
        NicType: 'intranet',
        DestGroupId: '',
      };
      return { Permissions: { Permission: ['', ...names].map((SourceGroupId) => ({ ...rule, SourceGroupId })) } };
    },
  },
  '2014-05-15': {
    DescribeLoadBalancers: list(
      'LoadBalancers.LoadBalancer',
      byNumber([10, 100]),
      regional('slb', 'LoadBalancerId', 'LoadBalancerId', 'Tag', (it) => ({
        LoadBalancerName: it.name,
        Address: it.address,
        AddressType: it.vpc ? 'intranet' : 'internet',
        VpcId: it.vpc ?? '',
        VSwitchId: it.vswitch ?? '',
        DeleteProtection: it.protected ? 'on' : 'off',
        ModificationProtectionStatus: it.locked ? 'ConsoleProtection' : 'NonProtection',
      })),
    ),
  },
  '2016-04-28': {
    DescribeNatGateways: list(
      'NatGateways.NatGateway',
      byNumber([10, 50]),
      regional('natgateway', 'NatGatewayId', 'NatGatewayId', 'Tag', (it) => ({
        Name: it.name,
        Status: it.lingers === undefined ? 'Available' : 'Deleting',
        VpcId: it.vpc,
        NatGatewayPrivateInfo: { VswitchId: it.vswitch },
      })),
    ),
    DescribeEipAddresses: list(
      'EipAddresses.EipAddress',
      byNumber([10, 100]),
      regional('eip', 'AllocationId', 'AllocationId', '', (it) => ({
        Name: it.name,
        IpAddress: it.address,
        Status: it.host ? 'InUse' : 'Available',
        InstanceId: it.host ?? '',
      })),
    ),
    DescribeVSwitches: list(
      'VSwitches.VSwitch',
      byNumber([10, 50]),
      regional('vswitch', 'VSwitchId', 'VSwitchId', '', (it) => ({ VSwitchName: it.name, VpcId: it.vpc })),
    ),
    DescribeVpcs: list(
      'Vpcs.Vpc',
      byNumber([10, 50]),
      regional('vpc', 'VpcId', 'VpcId', '', (it) => ({ VpcName: it.name })),
    ),
  },
  '2015-05-01': {
    GetRole: (account, params) => ({
      Role: roleRow(existing(account, 'role', need(params, 'RoleName'), 'EntityNotExist.Role')),
    }),
    ListRoles: list('Roles.Role', byMarker, (account) => account.all('role').map(roleRow)),
    GetUser: (account, params) => ({
      User: userRow(existing(account, 'user', need(params, 'UserName'), 'EntityNotExist.User')),
    }),
    ListUsers: list('Users.User', byMarker, (account) => account.all('user').map(userRow)),
    ListAccessKeys(account, params) {
      const { keys = [] } = existing(account, 'user', need(params, 'UserName'), 'EntityNotExist.User');
      return { AccessKeys: { AccessKey: keys.map((AccessKeyId) => ({ AccessKeyId })) } };
    },
    GetPolicy(account, params) {
      need(params, 'PolicyType');
      return { Policy: policyRow(existing(account, 'policy', need(params, 'PolicyName'), 'EntityNotExist.Policy')) };
    },
    ListPolicies: list('Policies.Policy', byMarker, (account) => account.all('policy').map(policyRow)),
    ListPolicyVersions(account, params) {
      const { keys = [] } = existing(account, 'policy', need(params, 'PolicyName'), 'EntityNotExist.Policy');
      const versions = [...keys, 'v9'].map((VersionId) => ({ VersionId, IsDefaultVersion: VersionId === 'v9' }));
      return { PolicyVersions: { PolicyVersion: versions } };
    },
  },
  '2020-03-31': {
    ListPolicyAttachments: list('PolicyAttachments.PolicyAttachment', byNumber([10, 100]), (account, { PolicyName }) =>
      account
        .all('policy')
        .filter(({ name }) => name === (PolicyName ?? name))
        .flatMap(({ name, attachedTo = [] }) =>
          attachedTo.map((role) => ({
            PolicyName: name,
            PolicyType: 'Custom',
            PrincipalName: principalOf(account, role),
            PrincipalType: account.find('user', role) ? 'IMSUser' : 'ServiceRole',
            ResourceGroupId: ACCOUNT,
          })),
        ),
    ),
    ListResourceGroups: list('ResourceGroups.ResourceGroup', byNumber([10, 100]), (account, params) =>
      named(account.all('group'), params.Name).map((it) => ({
        Id: it.id,
        Name: it.name,
        Status: it.lingers ? 'PendingDelete' : 'OK',
      })),
    ),
  },
  '2015-01-09': {
    DescribeDomains: list('Domains.Domain', byNumber([20, 100]), (account, params) =>
      named(account.all('domain'), params.KeyWord, params.SearchMode).map(({ name }) => ({ DomainName: name })),
    ),
    DescribeDomainRecords: list('DomainRecords.Record', byNumber([20, 500]), (account, params) =>
      recordsIn(account, existing(account, 'domain', need(params, 'DomainName'), 'InvalidDomainName.NoExist')).map(
        (it) => ({
          RecordId: it.id,
          RR: it.name,
          Type: it.recordType ?? 'A',
          Value: it.address,
        }),
      ),
    ),
  },
  '2018-01-01': {
    DescribeZones: list('Zones.Zone', byNumber([20, 100], 'TotalItems'), (account, params) =>
      named(account.all('zone'), params.Keyword, params.SearchMode).map(zoneRow),
    ),
    DescribeZoneInfo(account, params) {
      const zone = existing(account, 'zone', need(params, 'ZoneId'), 'Zone.Invalid.UserId');
      return {
        ...zoneRow(zone),
        BindVpcs: { Vpc: (zone.boundTo ?? []).map((VpcId) => ({ VpcId, RegionId: REGION })) },
      };
    },
    DescribeZoneRecords: list('Records.Record', byNumber([20, 100], 'TotalItems'), (account, params) =>
      recordsIn(account, existing(account, 'zone', need(params, 'ZoneId'), 'Zone.Invalid.Id')).map((it) => ({
        RecordId: BigInt(it.id),
        Rr: it.name,
        Type: it.recordType ?? 'A',
        Value: it.address,
      })),
    ),
  },
};
