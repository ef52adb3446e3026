import { Refusal, type Observation } from '../../model/driver';
import { at, flagAt, listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { CloudRecord } from '../../model/inventory';
import type { Step } from '../../model/plan';
import { refKey } from '../../model/ref';
import { requireSameMarks } from '../policy/marks';
import { attachmentsOf, findResourceGroup, getPolicy, getRole, getUser, principalOf } from './ram';
import { listRecords, PRIVATE_DNS, PUBLIC_DNS, recordText, type Zone } from './records';
import { CodedRefusal, unlessGone } from './refusal';
import { groupRules } from './regional';
import * as kinds from './regional-kinds';
import { homesOf, listItems, REGIONAL_KINDS, type Item, type RegionalKind } from './regional-kinds';
import type { Rpc } from './rpc';
import type { Services } from './services';
import { boundVpcs } from './zones';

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

async function findItem(rpc: Rpc, type: RegionalKind, { resource }: Step): Promise<Item | undefined> {
  return (await unlessGone(listItems(rpc, type, resource.name)))?.[0];
}

async function stillOwned(rpc: Rpc, type: RegionalKind, step: Step): Promise<boolean> {
  const item = await findItem(rpc, type, step);
  // Where a list leaves the tags out, the plan had them from the tag service.
  if (item && at(item.fields, 'Tags')) requireSameMarks(step.resource, item.tags, step.args);
  return item !== undefined;
}

/** The principal's policies come off first. They stay on whatever else has them. */
async function detachPolicies(rpc: Rpc, name: string, isRole: boolean): Promise<void> {
  for (const attachment of await attachmentsOf(rpc)) {
    const principal = principalOf(attachment);
    if (principal.name === name && (principal.kind === 'RamRole') === isRole)
      await unlessGone(rpc.call('resourcemanager', 'DetachPolicy', pick(attachment, ATTACHMENT_FIELDS)));
  }
}

function zoneOf({ resource, args }: Step): Zone {
  const dns = resource.kind === PUBLIC_DNS.kind ? PUBLIC_DNS : PRIVATE_DNS;
  return { dns, id: textAt(args, 'zoneId') ?? '', name: textAt(args, 'zoneName') ?? '' };
}

async function findRecord({ rpc }: Services, step: Step): Promise<CloudRecord | undefined> {
  return (await unlessGone(listRecords(rpc, zoneOf(step))))?.find(({ ref }) => ref.name === step.resource.name);
}

export const REMOVALS: Readonly<Record<string, Removal>> = {
  'delete-regional': {
    find: async ({ rpc }, step) => (await findItem(rpc, regionalKindOf(step), step))?.fields,
    async remove({ rpc }, step) {
      const [type, id] = [regionalKindOf(step), step.resource.name];
      if (flagAt(step.args, 'waitOnly') || !(await stillOwned(rpc, type, step))) return;
      await liftProtection(rpc, type, step);
      await rpc.call(type.product, type.deleteAction, type.deleteParams?.(id) ?? { [type.idField]: id });
    },
  },
  'revoke-rules': {
    async find({ rpc }, { resource }) {
      const rules = await groupRules(rpc, resource.name);
      return rules.length > 0 ? rules.map(({ rule }) => rule) : undefined;
    },
    async remove({ rpc }, step) {
      const SecurityGroupId = step.resource.name;
      if (!(await stillOwned(rpc, kinds.SECURITY_GROUP, step))) return;
      for (const { rule } of await groupRules(rpc, SecurityGroupId)) {
        const action = textAt(rule, 'Direction') === 'egress' ? 'RevokeSecurityGroupEgress' : 'RevokeSecurityGroup';
        await unlessGone(rpc.call('ecs', action, { SecurityGroupId, ...pick(rule, RULE_FIELDS) }));
      }
    },
  },
  'delete-record': {
    async find(services, step) {
      const record = await findRecord(services, step);
      return record && { name: record.name, type: record.type, targets: record.targets };
    },
    async remove(services, step) {
      const [record, { dns }] = [await findRecord(services, step), zoneOf(step)];
      if (!record) return;
      if (recordText(record) !== step.args.record)
        throw new Refusal('changed', `The record has changed since it was planned, to ${recordText(record)}.`);
      await services.rpc.call(dns.product, dns.deleteAction, { RecordId: record.ref.name });
    },
  },
  'delete-zone': {
    async find({ rpc }, { resource }) {
      const vpcs = await boundVpcs(rpc, resource.name);
      return vpcs && { vpcs };
    },
    async remove({ rpc }, step) {
      const ZoneId = step.resource.name;
      const [vpcs = [], records] = await Promise.all([boundVpcs(rpc, ZoneId), listRecords(rpc, zoneOf(step))]);
      const added = vpcs.filter((vpc) => !textsAt(step.args, 'vpcs').includes(vpc));
      if (added.length > 0) throw new Refusal('changed', `The zone has since been bound to ${added.join(', ')}.`);
      // The service would take them along. Each that was planned has had a step of its own.
      if (records.length > 0)
        throw new Refusal('changed', `The zone has since been given ${records.map(recordText).join(', ')}.`);
      // With no VPC given, this unbinds every one.
      if (vpcs.length > 0) await rpc.call('pvtz', 'BindZoneVpc', { ZoneId });
      await rpc.call('pvtz', 'DeleteZone', { ZoneId });
    },
  },
  'delete-bucket': {
    find: ({ oss }, { resource }) => oss.tags(resource.name),
    async remove({ oss }, { resource, args }) {
      const tags = await oss.tags(resource.name);
      if (!tags) return;
      requireSameMarks(resource, tags, args);
      if (flagAt(args, 'withContents')) await oss.empty(resource.name);
      await oss.deleteBucket(resource.name).catch((error: unknown) => {
        const wasFilled =
          !flagAt(args, 'withContents') && error instanceof CodedRefusal && error.code === 'BucketNotEmpty';
        throw wasFilled
          ? new Refusal('changed', `Bucket ${resource.name} has been given objects since the plan was made.`)
          : error;
      });
    },
  },
  'delete-role': {
    find: ({ rpc }, { resource }) => getRole(rpc, resource.name),
    async remove({ rpc }, { resource }) {
      await detachPolicies(rpc, resource.name, true);
      await rpc.call('ram', 'DeleteRole', { RoleName: resource.name });
    },
  },
  'delete-user': {
    find: ({ rpc }, { resource }) => getUser(rpc, resource.name),
    async remove({ rpc }, { resource: { name: UserName } }) {
      for (const key of listAt(await rpc.call('ram', 'ListAccessKeys', { UserName }), 'AccessKeys', 'AccessKey'))
        await unlessGone(rpc.call('ram', 'DeleteAccessKey', { UserName, UserAccessKeyId: textAt(key, 'AccessKeyId') }));
      await detachPolicies(rpc, UserName, false);
      await rpc.call('ram', 'DeleteUser', { UserName });
    },
  },
  'delete-policy': {
    find: ({ rpc }, { resource }) => getPolicy(rpc, resource.name),
    async remove({ rpc }, { resource: { name: PolicyName } }) {
      try {
        await rpc.call('ram', 'DeletePolicy', { PolicyName });
      } catch (error) {
        // ccoctl adds a version each time that it is run again.
        if (!(error instanceof CodedRefusal) || error.code !== 'DeleteConflict.Policy.Version') throw error;
        const reply = await rpc.call('ram', 'ListPolicyVersions', { PolicyName, PolicyType: 'Custom' });
        for (const version of listAt(reply, 'PolicyVersions', 'PolicyVersion'))
          if (!flagAt(version, 'IsDefaultVersion'))
            await rpc.call('ram', 'DeletePolicyVersion', { PolicyName, VersionId: textAt(version, 'VersionId') });
        await rpc.call('ram', 'DeletePolicy', { PolicyName });
      }
    },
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
    .filter((item) => homesOf(item).some((home) => refKey(home) === refKey(resource)))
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
