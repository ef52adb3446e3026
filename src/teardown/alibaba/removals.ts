import { Refusal, type Observation } from '../../model/driver';
import { at, flagAt, textAt, textsAt, type Fields } from '../../model/field';
import type { Step } from '../../model/plan';
import { allAttachments, attachmentsOf, findResourceGroup, getPolicy, getRole, principalOf } from './ram';
import { listRecords, PRIVATE_DNS, PUBLIC_DNS, recordText, type Zone, type ZoneRecord } from './records';
import { unlessGone } from './refusal';
import { groupRules } from './regional';
import * as kinds from './regional-kinds';
import { homesOf, listItems, REGIONAL_KINDS, type RegionalKind } from './regional-kinds';
import type { Rpc } from './rpc';
import type { Services } from './survey';
import { zoneInfo } from './zones';

interface Removal {
  /** The resource as it is, or nothing once it is gone. */
  find(services: Services, step: Step): Promise<unknown>;
  remove(services: Services, step: Step): Promise<unknown>;
}

const RULE_FIELDS = ['IpProtocol', 'PortRange', 'NicType', 'Policy', 'Priority', 'SourceGroupId', 'DestGroupId'];
const ATTACHMENT_FIELDS = ['PolicyName', 'PolicyType', 'PrincipalName', 'PrincipalType', 'ResourceGroupId'];

function pick(source: unknown, names: readonly string[]): Fields {
  return Object.fromEntries(names.map((name) => [name, at(source, name) === '' ? undefined : at(source, name)]));
}

function regionalKindOf({ resource }: Step): RegionalKind {
  const type = REGIONAL_KINDS.find(({ kind }) => kind === resource.kind);
  if (!type) throw new Refusal('invalid', `Refloat cannot delete a ${resource.kind}.`);
  return type;
}

async function liftProtection(rpc: Rpc, type: RegionalKind, { resource, args }: Step): Promise<void> {
  const id = { [type.idField]: resource.name };
  if (flagAt(args, 'unlock'))
    await rpc.call('slb', 'SetLoadBalancerModificationProtection', {
      ...id,
      ModificationProtectionStatus: 'NonProtection',
    });
  if (!flagAt(args, 'lift')) return;
  if (type === kinds.LOAD_BALANCER)
    await rpc.call('slb', 'SetLoadBalancerDeleteProtection', { ...id, DeleteProtection: 'off' });
  else if (type === kinds.INSTANCE)
    await rpc.call('ecs', 'ModifyInstanceAttribute', { ...id, DeletionProtection: false });
  else {
    const Type = type === kinds.EIP ? 'EIP' : 'NATGW';
    await rpc.call('vpc', 'DeletionProtection', { InstanceId: resource.name, Type, ProtectionEnable: false });
  }
}

async function revokeRulesNaming(rpc: Rpc, { resource, args }: Step): Promise<void> {
  for (const group of textsAt(args, 'namedBy'))
    for (const { names, rule } of await groupRules(rpc, group)) {
      if (names !== resource.name) continue;
      const action = textAt(rule, 'Direction') === 'egress' ? 'RevokeSecurityGroupEgress' : 'RevokeSecurityGroup';
      // The group that holds the rule may be going at this moment.
      await unlessGone(rpc.call('ecs', action, { SecurityGroupId: group, ...pick(rule, RULE_FIELDS) }));
    }
}

async function deleteRole(rpc: Rpc, name: string, attachments: readonly unknown[]): Promise<void> {
  for (const attachment of attachments.filter((each) => principalOf(each) === name))
    await unlessGone(rpc.call('resourcemanager', 'DetachPolicy', pick(attachment, ATTACHMENT_FIELDS)));
  await rpc.call('ram', 'DeleteRole', { RoleName: name });
}

function zoneOf({ resource, args }: Step): Zone {
  const dns = resource.kind === PUBLIC_DNS.kind ? PUBLIC_DNS : PRIVATE_DNS;
  return { dns, id: textAt(args, 'zoneId') ?? '', name: textAt(args, 'zoneName') ?? '' };
}

async function findRecord({ rpc }: Services, step: Step): Promise<ZoneRecord | undefined> {
  return (await unlessGone(listRecords(rpc, zoneOf(step))))?.find(({ id }) => id === step.resource.name);
}

export const REMOVALS: Readonly<Record<string, Removal>> = {
  'delete-regional': {
    find: async ({ rpc }, step) =>
      (await unlessGone(listItems(rpc, regionalKindOf(step), step.resource.name)))?.[0]?.fields,
    async remove({ rpc }, step) {
      const [type, id] = [regionalKindOf(step), step.resource.name];
      await liftProtection(rpc, type, step);
      await revokeRulesNaming(rpc, step);
      await rpc.call(type.product, type.deleteAction, type.deleteParams?.(id) ?? { [type.idField]: id });
    },
  },
  'delete-record': {
    find: findRecord,
    async remove(services, step) {
      const [record, { dns }] = [await findRecord(services, step), zoneOf(step)];
      if (!record) return;
      if (recordText(record) !== step.args.record)
        throw new Refusal('changed', `The record has changed since it was planned, to ${recordText(record)}.`);
      await services.rpc.call(dns.product, dns.deleteAction, { RecordId: record.id });
    },
  },
  'delete-zone': {
    find: ({ rpc }, { resource }) => zoneInfo(rpc, resource.name),
    async remove({ rpc }, { resource, args }) {
      const vpcs = (await zoneInfo(rpc, resource.name))?.vpcs ?? [];
      const added = vpcs.filter((vpc) => !textsAt(args, 'vpcs').includes(vpc));
      if (added.length > 0) throw new Refusal('changed', `The zone has since been bound to ${added.join(', ')}.`);
      // With no VPC given, this unbinds every one.
      if (vpcs.length > 0) await rpc.call('pvtz', 'BindZoneVpc', { ZoneId: resource.name });
      await rpc.call('pvtz', 'DeleteZone', { ZoneId: resource.name });
    },
  },
  'delete-bucket': {
    find: ({ oss }, { resource }) => oss.tags(resource.name),
    remove: ({ oss }, { resource }) => oss.deleteBucket(resource.name),
  },
  'delete-role': {
    find: ({ rpc }, { resource }) => getRole(rpc, resource.name),
    async remove({ rpc }, { resource, args }) {
      const own = await Promise.all(textsAt(args, 'policies').map((policy) => attachmentsOf(rpc, policy)));
      try {
        await deleteRole(rpc, resource.name, own.flat());
      } catch (error) {
        // Someone gave it another policy. Only then is the whole account's list worth reading.
        if (!(error instanceof Refusal) || error.why !== 'dependency') throw error;
        await deleteRole(rpc, resource.name, await allAttachments(rpc));
      }
    },
  },
  'delete-policy': {
    find: ({ rpc }, { resource }) => getPolicy(rpc, resource.name),
    remove: ({ rpc }, { resource }) => rpc.call('ram', 'DeletePolicy', { PolicyName: resource.name }),
  },
  'delete-group': {
    async find({ rpc }, { resource, args }) {
      const group = await findResourceGroup(rpc, textAt(args, 'name') ?? '');
      return group?.id === resource.name && !group.gone ? group : undefined;
    },
    remove: ({ rpc }, { resource }) =>
      rpc.call('resourcemanager', 'DeleteResourceGroup', { ResourceGroupId: resource.name }),
  },
};

export async function observe(removal: Removal, services: Services, step: Step): Promise<Observation> {
  const current = await removal.find(services, step);
  if (current === undefined) return { state: 'absent' };
  return { state: 'present', current, settling: /^(Deleting|Releasing)$/i.test(textAt(current, 'Status') ?? '') };
}

/** The service says that something is in the way, and never what. */
async function occupantsOf({ rpc }: Services, { resource }: Step): Promise<string[]> {
  if (![kinds.VPC.kind, kinds.VSWITCH.kind, kinds.SECURITY_GROUP.kind, 'ResourceGroup'].includes(resource.kind))
    return [];
  const lists = await Promise.allSettled(REGIONAL_KINDS.map((type) => listItems(rpc, type)));
  return lists
    .flatMap((list) => (list.status === 'fulfilled' ? list.value : []))
    .filter((item) => homesOf(item).includes(resource.name))
    .map(({ type, id }) => `${type.noun} ${id}`);
}

export async function act(removal: Removal, services: Services, step: Step): Promise<void> {
  try {
    await unlessGone(removal.remove(services, step));
  } catch (error) {
    if (!(error instanceof Refusal) || error.why !== 'dependency') throw error;
    const occupants = await occupantsOf(services, step);
    throw occupants.length > 0 ? new Refusal('dependency', `${error.message} Held by ${occupants.join(', ')}.`) : error;
  }
}
