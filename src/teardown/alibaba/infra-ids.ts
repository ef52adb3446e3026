import { textAt } from '../../model/field';
import type { InfraIds } from '../../model/inventory';
import { ALIBABA_SERVICE_TAG, ownersIn } from '../policy/ownership';
import { allAttachments, principalOf, RESOURCE_GROUPS, ROLES } from './ram';
import { listItems, REGIONAL_KINDS } from './regional-kinds';
import { Look, type Services } from './survey';
import { searchTags } from './tagged';

const CONVENTIONAL_NAME = /^(.+-[a-z0-9]{5})-(rg$|role-|bootstrap|image-registry)/;

/** The installer's own permissions do not include the list of roles. They show only the roles that have a policy. */
async function roleNames(look: Look): Promise<string[] | undefined> {
  const { rpc } = look.services;
  const listed = await look.read('RamRole', rpc.list(ROLES));
  if (listed) return listed.flatMap((role) => textAt(role, 'RoleName') ?? []);
  return (await look.read('PolicyAttachment', allAttachments(rpc)))?.map(principalOf);
}

export async function findInfraIds(services: Services): Promise<InfraIds> {
  const { rpc, oss } = services;
  const look = new Look(services);
  const [tagged, lists, groups = [], buckets = [], roles = []] = await Promise.all([
    searchTags(look, [{}]),
    Promise.all(REGIONAL_KINDS.map((type) => look.read(type.kind, listItems(rpc, type)))),
    look.read('ResourceGroup', rpc.list(RESOURCE_GROUPS)),
    look.read('Bucket', oss.buckets()),
    roleNames(look),
  ]);
  const names = [...groups.map((group) => textAt(group, 'Name') ?? ''), ...buckets, ...roles];
  const ids = [
    ...[...tagged, ...lists.flatMap((list) => list ?? [])].flatMap(({ tags }) => [
      ...ownersIn(tags),
      tags[ALIBABA_SERVICE_TAG],
    ]),
    ...names.map((name) => CONVENTIONAL_NAME.exec(name)?.[1]),
  ];
  return { ids: [...new Set(ids.filter((id) => id !== undefined))], unread: look.unread };
}
