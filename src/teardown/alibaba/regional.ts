import { flagAt, listAt, textAt, timeAt } from '../../model/field';
import type { CloudItem, Removal } from '../../model/inventory';
import type { Ref } from '../../model/ref';
import { indexBy } from '../policy/links';
import { unlessGone } from './refusal';
import * as kinds from './regional-kinds';
import { alibabaRef, homesOf, vpcOf, type Item } from './regional-kinds';
import type { Rpc } from './rpc';

const refOf = ({ type, id }: Item): Ref => alibabaRef(type.kind, id);
const named = (id: string, label?: string): string => (label ? `${id} (${label})` : id);

/** The rules of a security group that name a group. */
export async function groupRules(rpc: Rpc, id: string): Promise<{ names: string; rule: unknown }[]> {
  const rules: unknown[] = [];
  let token: string | undefined;
  do {
    const params = { SecurityGroupId: id, NextToken: token };
    const reply = await unlessGone(rpc.call('ecs', 'DescribeSecurityGroupAttribute', params));
    rules.push(...listAt(reply, 'Permissions', 'Permission'));
    const next = textAt(reply, 'NextToken');
    token = next === token ? undefined : next;
  } while (token);
  return rules.flatMap((rule) => {
    const names = textAt(rule, 'SourceGroupId') ?? textAt(rule, 'DestGroupId');
    return names ? [{ names, rule }] : [];
  });
}

/** The group with the groups that it names, and those rules as a resource of their own. */
export async function describeGroup(rpc: Rpc, group: CloudItem): Promise<CloudItem[]> {
  const { ref, label, tags, vpc, uses = [] } = group;
  const others = (await groupRules(rpc, ref.name)).map(({ names }) => alibabaRef(ref.kind, names));
  if (others.length === 0) return [];
  const description = `Revoke the rules that name groups in security group ${named(ref.name, label)}`;
  return [
    { ...group, uses: [...uses, ...others.filter(({ name }) => name !== ref.name)] },
    {
      ref: alibabaRef('SecurityGroupRules', ref.name),
      category: 'group-rules',
      label,
      tags,
      vpc,
      uses: [ref, ...others],
      removal: { description, operation: 'revoke-rules', args: {} },
    },
  ];
}

function removalOf({ type, id, label, fields }: Item): Removal {
  const unlock = textAt(fields, 'ModificationProtectionStatus') === 'ConsoleProtection';
  return {
    description: `${unlock ? 'Lift the modification protection of, and delete,' : 'Delete'} ${type.noun} ${named(id, label)}`,
    operation: 'delete-regional',
    args: unlock ? { unlock } : {},
  };
}

/** A list does not say which role an instance has. The installer gives each machine the one of its pool. */
function roleOf({ label = '' }: Item): Ref[] {
  const [, infraId, pool] = /^(.+)-(bootstrap|master|worker)(?:-|$)/.exec(label) ?? [];
  return infraId ? [alibabaRef('RamRole', `${infraId}-role-${pool}`)] : [];
}

/** It comes and goes with an instance, a NAT gateway or a load balancer, which is listed in its place. */
function isImplied({ type, fields }: Item, gatewayInterfaces: ReadonlySet<string | undefined>): boolean {
  if (type !== kinds.INTERFACE) return false;
  const goesWithInstance = textAt(fields, 'Type') === 'Primary' || flagAt(fields, 'DeleteOnRelease') === true;
  return (
    (goesWithInstance && textAt(fields, 'InstanceId') !== undefined) ||
    gatewayInterfaces.has(textAt(fields, type.idField))
  );
}

/** The region's resources, linked to each other. */
export function regionalItems(items: readonly Item[]): CloudItem[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const isAttachable = ({ type }: Item): boolean => [kinds.DISK, kinds.EIP, kinds.INTERFACE].includes(type);
  const hostOf = (item: Item): Item | undefined =>
    isAttachable(item) ? byId.get(textAt(item.fields, 'InstanceId') ?? '') : undefined;
  const eipsOn = indexBy(items, (item) => (item.type === kinds.EIP ? [hostOf(item)?.id] : []));
  const gateways = items.filter(({ type }) => type === kinds.NAT_GATEWAY);
  const gatewaysIn = indexBy(gateways, (gateway) => [vpcOf(gateway)]);
  const gatewayInterfaces = new Set(
    gateways.map(({ fields }) => textAt(fields, 'NatGatewayPrivateInfo', 'EniInstanceId')),
  );

  function cloudItem(item: Item): CloudItem {
    const { type, id, label, tags, fields } = item;
    const [homes, host] = [homesOf(item), hostOf(item)];
    const vswitch = homes.flatMap(({ kind, name }) => (kind === kinds.VSWITCH.kind && byId.get(name)) || [])[0];
    const vpc = vpcOf(item) ?? (vswitch && vpcOf(vswitch));
    const common = {
      ref: refOf(item),
      category: type.category,
      label,
      tags,
      vpc,
      createdAt: timeAt(fields, 'CreationTime') ?? timeAt(fields, 'CreateTime') ?? timeAt(fields, 'AllocationTime'),
      uses: homes,
      usedBy: host && [refOf(host)],
      partOf: host && flagAt(fields, 'DeleteWithInstance') ? refOf(host) : undefined,
      isProtected: flagAt(fields, 'DeletionProtection') || textAt(fields, 'DeleteProtection') === 'on' || undefined,
      removal: removalOf(item),
    };
    if (type === kinds.INSTANCE) {
      const state = textAt(fields, 'Status')?.startsWith('Stop') ? 'stopped' : 'running';
      return { ...common, state, uses: [...homes, ...roleOf(item)], exits: gatewaysIn(vpc).map(refOf) };
    }
    if (type !== kinds.LOAD_BALANCER) return common;
    const bound = eipsOn(id).map((eip) => textAt(eip.fields, 'IpAddress'));
    const addresses = [textAt(fields, 'Address'), ...bound].filter((address) => address !== undefined);
    return { ...common, addresses, isPublic: bound.length > 0 || !vpc };
  }
  return items.filter((item) => !isImplied(item, gatewayInterfaces)).map(cloudItem);
}
