import {
  DeleteSecurityGroupCommand,
  DescribeNetworkInterfacesCommand,
  DescribeSecurityGroupsCommand,
  RevokeSecurityGroupEgressCommand,
  RevokeSecurityGroupIngressCommand,
  type Filter,
  type IpPermission,
  type SecurityGroup,
} from '@aws-sdk/client-ec2';
import type { Api } from './api';
import { defined, ec2Pages } from './listing';
import { namingBlockers, unlessGone } from './refusal';

export function listGroups(api: Api, GroupIds?: string[]): Promise<SecurityGroup[]> {
  return ec2Pages(
    (page) => api.ec2(new DescribeSecurityGroupsCommand({ GroupIds, ...page })),
    (page) => page.SecurityGroups,
    { ids: GroupIds },
  );
}

export async function findGroup(api: Api, id: string): Promise<SecurityGroup | undefined> {
  return (await unlessGone(listGroups(api, [id])))?.find((group) => group.GroupId === id);
}

/** The other groups that this one's rules name, which cannot be deleted while those rules stand. */
export function groupsNamedBy(group: SecurityGroup): string[] {
  const rules: IpPermission[] = [...(group.IpPermissions ?? []), ...(group.IpPermissionsEgress ?? [])];
  const named = defined(rules.flatMap((rule) => rule.UserIdGroupPairs ?? []).map((pair) => pair.GroupId));
  return [...new Set(named)].filter((id) => id !== group.GroupId);
}

/** Rules for address ranges stay: they block nothing. */
export async function revokeRulesNamingGroups(api: Api, group: SecurityGroup): Promise<void> {
  const { GroupId } = group;
  const namingGroups = (rules: IpPermission[] = []): IpPermission[] =>
    rules.flatMap(({ IpProtocol, FromPort, ToPort, UserIdGroupPairs: pairs = [] }) => {
      const UserIdGroupPairs = pairs.map((pair) => ({ GroupId: pair.GroupId, UserId: pair.UserId }));
      return pairs.length > 0 ? { IpProtocol, FromPort, ToPort, UserIdGroupPairs } : [];
    });
  const [ingress, egress] = [namingGroups(group.IpPermissions), namingGroups(group.IpPermissionsEgress)];
  if (ingress.length > 0)
    await unlessGone(api.ec2(new RevokeSecurityGroupIngressCommand({ GroupId, IpPermissions: ingress })));
  if (egress.length > 0)
    await unlessGone(api.ec2(new RevokeSecurityGroupEgressCommand({ GroupId, IpPermissions: egress })));
}

/** A group's own rules never block its deletion, so they stay in force for whatever still uses it. */
export function deleteGroup(api: Api, GroupId: string): Promise<void> {
  return namingBlockers(api.ec2(new DeleteSecurityGroupCommand({ GroupId })), async () => [
    ...(await interfacesNamed(api, { Name: 'group-id', Values: [GroupId] })),
    ...(await listGroups(api))
      .filter((group) => groupsNamedBy(group).includes(GroupId))
      .map((group) => `a rule of security group ${group.GroupId} (${group.GroupName})`),
  ]);
}

/** The matching network interfaces, each with what holds it. */
export async function interfacesNamed(api: Api, filter: Filter): Promise<string[]> {
  const interfaces = await ec2Pages(
    (page) => api.ec2(new DescribeNetworkInterfacesCommand({ Filters: [filter], ...page })),
    (page) => page.NetworkInterfaces,
  );
  return interfaces.map(({ NetworkInterfaceId, Attachment, Description }) => {
    const holder = Attachment?.InstanceId ?? Description;
    return `network interface ${NetworkInterfaceId}${holder ? ` (${holder})` : ''}`;
  });
}
