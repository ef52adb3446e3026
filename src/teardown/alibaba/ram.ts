// Roles, policies and the resource group carry no tags. The installer names each after the infra ID, which is unique.
import { textAt } from '../../model/field';
import type { CloudResource, Removal } from '../../model/inventory';
import { unlessGone } from './refusal';
import { alibabaRef } from './regional-kinds';
import type { Listing, Rpc } from './rpc';
import type { Survey } from './survey';

export const MACHINE_ROLES = ['bootstrap', 'master', 'worker'];

export const RESOURCE_GROUPS: Listing = {
  product: 'resourcemanager',
  action: 'ListResourceGroups',
  items: ['ResourceGroups', 'ResourceGroup'],
  paging: 100,
};

export const ROLES: Listing = {
  product: 'ram',
  action: 'ListRoles',
  items: ['Roles', 'Role'],
  paging: { MaxItems: 1000 },
  tokenName: 'Marker',
};

const ATTACHMENTS: Listing = {
  product: 'resourcemanager',
  action: 'ListPolicyAttachments',
  items: ['PolicyAttachments', 'PolicyAttachment'],
  paging: 100,
};

export const getRole = (rpc: Rpc, name: string): Promise<unknown> =>
  unlessGone(rpc.call('ram', 'GetRole', { RoleName: name }));

export const getPolicy = (rpc: Rpc, name: string): Promise<unknown> =>
  unlessGone(rpc.call('ram', 'GetPolicy', { PolicyName: name, PolicyType: 'Custom' }));

export const allAttachments = (rpc: Rpc): Promise<unknown[]> => rpc.list(ATTACHMENTS);

export async function attachmentsOf(rpc: Rpc, policy: string): Promise<unknown[]> {
  const attachments = (await unlessGone(rpc.list(ATTACHMENTS, { PolicyName: policy }))) ?? [];
  return attachments.filter((attachment) => textAt(attachment, 'PolicyName') === policy);
}

/** A role's principal is `<name>@role.<account>.onaliyunservice.com`. */
export function principalOf(attachment: unknown): string {
  return (textAt(attachment, 'PrincipalName') ?? '').replace(/@role\..*/, '');
}

/** A deleted group lingers for days as `PendingDelete`. */
export async function findResourceGroup(rpc: Rpc, name: string): Promise<{ id: string; gone: boolean } | undefined> {
  const group = (await rpc.list(RESOURCE_GROUPS, { Name: name })).find((each) => textAt(each, 'Name') === name);
  const id = textAt(group, 'Id');
  return id ? { id, gone: /Delet/.test(textAt(group, 'Status') ?? '') } : undefined;
}

function byName(kind: string, id: string, name: string, removal: Omit<Removal, 'irreversible'>): CloudResource {
  return {
    ref: alibabaRef(kind, id),
    label: name,
    ownership: 'owned',
    proof: `It has the exact name that the installer makes from the infra ID, ${name}.`,
    dependsOn: [],
    removal: { ...removal, irreversible: true },
  };
}

export async function resourceGroup(survey: Survey): Promise<CloudResource | undefined> {
  const { cluster, services } = survey;
  if (!cluster.infraId) return undefined;
  const name = `${cluster.infraId}-rg`;
  const group = await survey.read('ResourceGroup', findResourceGroup(services.rpc, name));
  if (!group || group.gone) return undefined;
  const description = `Delete resource group ${group.id} (${name})`;
  const found = byName('ResourceGroup', group.id, name, { description, operation: 'delete-group', args: { name } });
  return cluster.brought.includes(group.id)
    ? { ...found, ownership: 'brought', proof: 'The user brought it: the cluster was given its id.' }
    : found;
}

export async function ramResources(survey: Survey): Promise<CloudResource[]> {
  const { cluster, services } = survey;
  const namesOf = (what: string): string[] =>
    cluster.infraId ? MACHINE_ROLES.map((role) => `${cluster.infraId}-${what}-${role}`) : [];
  async function existing(kind: string, names: string[], get: typeof getRole): Promise<string[]> {
    const found = await Promise.all(names.map((name) => survey.read(kind, get(services.rpc, name), name)));
    return names.filter((_name, index) => found[index] !== undefined);
  }
  const [roles, policies] = await Promise.all([
    existing('RamRole', namesOf('role'), getRole),
    existing('RamPolicy', namesOf('policy'), getPolicy),
  ]);
  const uses = await Promise.all(
    policies.map(async (policy) => {
      const attachments = await survey.read('PolicyAttachment', attachmentsOf(services.rpc, policy), policy);
      return (attachments ?? []).map((attachment) => ({ policy, principal: principalOf(attachment) }));
    }),
  );
  const policiesOf = (name: string): string[] =>
    uses.flat().flatMap(({ policy, principal }) => (principal === name ? [policy] : []));
  const toRefs = (names: string[]): CloudResource['dependsOn'] => names.map((name) => alibabaRef('RamPolicy', name));
  const strangers = new Set(
    uses.flat().flatMap(({ principal }) => (namesOf('role').includes(principal) ? [] : principal)),
  );

  return [
    ...roles.map((name) => ({
      ...byName('RamRole', name, name, {
        description: `Delete RAM role ${name}, after detaching its policies`,
        operation: 'delete-role',
        args: { policies: namesOf('policy') },
      }),
      dependsOn: toRefs(policiesOf(name)),
    })),
    ...policies.map((name) =>
      byName('RamPolicy', name, name, {
        description: `Delete RAM policy ${name}`,
        operation: 'delete-policy',
        args: {},
      }),
    ),
    ...[...strangers].map((name) => ({
      ref: alibabaRef('RamPrincipal', name),
      ownership: 'stranger' as const,
      proof: "It is none of the cluster's roles, and has the cluster's policy attached.",
      dependsOn: toRefs(policiesOf(name)),
    })),
  ];
}
