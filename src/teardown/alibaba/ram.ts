// Roles, users, policies and resource groups. The installer and ccoctl tag none of them.
import { at, textAt, timeAt } from '../../model/field';
import type { Category, CloudItem, Search } from '../../model/inventory';
import type { Ref } from '../../model/ref';
import type { Reading } from '../reading';
import { unlessGone, unlessUnserved } from './refusal';
import { alibabaRef } from './regional-kinds';
import type { Listing, Rpc } from './rpc';

const POOLS = ['bootstrap', 'master', 'worker'];

interface RamKind extends Listing {
  kind: string;
  category: Category;
  /** As the API calls it: `Role` has a `RoleName`, and is listed under `Roles`. */
  entity: string;
  removal: (name: string) => string;
}

function ramKind(entity: string, plural: string, category: Category, first = ''): RamKind {
  return {
    kind: `Ram${entity}`,
    category,
    entity,
    removal: (name) => `Delete RAM ${category} ${name}${first}`,
    product: 'ram',
    action: `List${plural}`,
    items: [plural, entity],
    paging: { MaxItems: 1000 },
    tokenName: 'Marker',
  };
}

const ROLE = ramKind('Role', 'Roles', 'role', ', after detaching its policies');
const USER = ramKind('User', 'Users', 'user', ', with its keys, after detaching its policies');
const POLICY = ramKind('Policy', 'Policies', 'policy');

const RESOURCE_GROUPS: Listing = {
  product: 'resourcemanager',
  action: 'ListResourceGroups',
  items: ['ResourceGroups', 'ResourceGroup'],
  paging: 100,
};

const ATTACHMENTS: Listing = {
  product: 'resourcemanager',
  action: 'ListPolicyAttachments',
  items: ['PolicyAttachments', 'PolicyAttachment'],
  paging: 100,
};

async function get(rpc: Rpc, { entity }: RamKind, name: string): Promise<unknown> {
  const params = { [`${entity}Name`]: name, PolicyType: entity === POLICY.entity ? 'Custom' : undefined };
  return at(await unlessGone(rpc.call('ram', `Get${entity}`, params)), entity);
}

export const getRole = (rpc: Rpc, name: string): Promise<unknown> => get(rpc, ROLE, name);
export const getUser = (rpc: Rpc, name: string): Promise<unknown> => get(rpc, USER, name);
export const getPolicy = (rpc: Rpc, name: string): Promise<unknown> => get(rpc, POLICY, name);

/** Of one policy, or of the whole account. */
export async function attachmentsOf(rpc: Rpc, policy?: string): Promise<unknown[]> {
  const attachments = (await unlessGone(rpc.list(ATTACHMENTS, { PolicyName: policy }))) ?? [];
  return attachments.filter((attachment) => !policy || textAt(attachment, 'PolicyName') === policy);
}

/** A role's principal is `<name>@role.<account>.onaliyunservice.com`, and a user's `<name>@<alias>.onaliyun.com`. */
export function principalOf(attachment: unknown): Ref {
  const [name = '', host = ''] = (textAt(attachment, 'PrincipalName') ?? '').split('@');
  const kind = host.startsWith('role.') ? ROLE.kind : host.startsWith('group.') ? 'RamGroup' : USER.kind;
  return alibabaRef(kind, name);
}

function ramItem(type: RamKind, fields: unknown): CloudItem {
  const name = textAt(fields, `${type.entity}Name`) ?? '';
  return {
    ref: alibabaRef(type.kind, name),
    category: type.category,
    tags: {},
    isNeverTagged: true,
    isGlobal: true,
    description: textAt(fields, 'Description') ?? textAt(fields, 'DisplayName'),
    createdAt: timeAt(fields, 'CreateDate'),
    removal: { description: type.removal(name), operation: `delete-${type.category}`, args: {} },
  };
}

/** A deleted group lingers for days as `PendingDelete`. */
const isDeleted = (group: unknown): boolean => /Delet/.test(textAt(group, 'Status') ?? '');

export async function findResourceGroup(rpc: Rpc, name: string): Promise<{ id: string; gone: boolean } | undefined> {
  const group = (await rpc.list(RESOURCE_GROUPS, { Name: name })).find((each) => textAt(each, 'Name') === name);
  const id = textAt(group, 'Id');
  return id ? { id, gone: isDeleted(group) } : undefined;
}

/** Only those that the installer may have made. Every resource is in some group, so the others say nothing. */
async function resourceGroups(rpc: Rpc): Promise<CloudItem[]> {
  return (await rpc.list(RESOURCE_GROUPS)).flatMap((group): CloudItem | [] => {
    const [id = '', name = ''] = [textAt(group, 'Id'), textAt(group, 'Name')];
    if (isDeleted(group) || !name.endsWith('-rg')) return [];
    return {
      ref: alibabaRef('ResourceGroup', id),
      category: 'resource-group',
      label: name,
      tags: {},
      isNeverTagged: true,
      isGlobal: true,
      createdAt: timeAt(group, 'CreateDate'),
      removal: { description: `Delete resource group ${id} (${name})`, operation: 'delete-group', args: { name } },
    };
  });
}

export async function ramItems(rpc: Rpc, reading: Reading, { cluster }: Search): Promise<CloudItem[]> {
  const all = (type: RamKind): Promise<unknown[] | undefined> => {
    const list = rpc.list(type, type === POLICY ? { PolicyType: 'Custom' } : {});
    return reading.read(
      { resource: alibabaRef(type.kind, '*'), category: type.category },
      type === ROLE ? list : unlessUnserved(list),
    );
  };
  /** The installer's own permissions include no list of roles. With the infra ID, its names can be asked for. */
  const byName = async (type: RamKind, infraId: string): Promise<unknown[]> => {
    const names = POOLS.map((pool) => `${infraId}-${type.category}-${pool}`);
    const found = names.map((name) => reading.read({ resource: alibabaRef(type.kind, name) }, get(rpc, type, name)));
    return (await Promise.all(found)).filter((fields) => fields !== undefined);
  };
  /** Without it, the attachments show the roles that have a policy. */
  const byAttachment = async (): Promise<unknown[]> => {
    const attachments = await reading.read({ resource: alibabaRef('PolicyAttachment', '*') }, attachmentsOf(rpc));
    return (attachments ?? [])
      .map(principalOf)
      .flatMap(({ kind, name }) => (kind === ROLE.kind ? { RoleName: name } : []));
  };

  const [roles, users = [], policies, groups = []] = await Promise.all([
    cluster ? byName(ROLE, cluster.infraId) : all(ROLE).then((listed) => listed ?? byAttachment()),
    all(USER),
    all(POLICY).then((listed) => listed ?? (cluster ? byName(POLICY, cluster.infraId) : [])),
    reading.read({ resource: alibabaRef('ResourceGroup', '*') }, resourceGroups(rpc)),
  ]);
  const items = [
    ...roles.map((role) => ramItem(ROLE, role)),
    ...users.map((user) => ramItem(USER, user)),
    ...policies.map((policy) => ramItem(POLICY, policy)),
  ];
  return [...new Map(items.map((item) => [item.ref.kind + item.ref.name, item])).values(), ...groups];
}

/** The policy with those who have it, and each of them that may not have been listed. */
export async function describePolicy(rpc: Rpc, policy: CloudItem): Promise<CloudItem[]> {
  const usedBy = (await attachmentsOf(rpc, policy.ref.name)).map(principalOf);
  const holders = usedBy.map((ref): CloudItem => ({
    ref,
    category: 'other',
    tags: {},
    isGlobal: true,
    isInferred: true,
  }));
  return [{ ...policy, usedBy }, ...holders];
}
