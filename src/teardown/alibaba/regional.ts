import { flagAt, listAt, textAt } from '../../model/field';
import type { CloudResource, ClusterIdentity, Guard, Removal, Tags, Verdict } from '../../model/inventory';
import { judgeTags } from '../policy/ownership';
import type { Ref } from '../../model/ref';
import { unlessGone } from './refusal';
import * as kinds from './regional-kinds';
import { alibabaRef, homesOf, hostOf, isProtected, vpcOf, type Item } from './regional-kinds';
import type { Rpc } from './rpc';
import type { Survey } from './survey';

const REUSED_TAG = 'kubernetes.reused.by.user';
const VOLUME_TAG = /^(kubernetes\.io\/created-for\/|CSIVolumeName$|k8s\.aliyun\.com$)/;

export function judge(cluster: ClusterIdentity, id: string, tags: Tags, label = id): Verdict {
  if (REUSED_TAG in tags) return { ownership: 'brought', proof: `Tagged ${REUSED_TAG}: the user brought it.` };
  const verdict = judgeTags(cluster, id, tags);
  if (verdict) return verdict;
  return cluster.infraId && label.startsWith(`${cluster.infraId}-`)
    ? {
        ownership: 'unknown',
        suspected: true,
        proof: `It is named ${label}, but no tag says that it is the cluster's.`,
      }
    : { ownership: 'stranger', proof: "It has none of the cluster's tags." };
}

/** The rules of a security group that name another group. */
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

/** Once the cluster is out of reach, nothing tells a Retain volume from another, so every volume counts as one. */
function guardOf(item: Item): Guard | undefined {
  if (isProtected(item)) return 'deletion-protection';
  const isVolume = Object.keys(item.tags).some((key) => VOLUME_TAG.test(key)) || /^pvc?-/.test(item.label ?? '');
  return item.type === kinds.DISK && isVolume ? 'retained-volume' : undefined;
}

function removalOf(item: Item, namedBy: readonly string[]): Removal {
  const { type, id, label, fields } = item;
  const lift = isProtected(item);
  const unlock = textAt(fields, 'ModificationProtectionStatus') === 'ConsoleProtection';
  const first = [
    lift && 'lifting its deletion protection',
    unlock && 'lifting its modification protection',
    namedBy.length > 0 && `revoking the rules that name it in ${namedBy.join(', ')}`,
  ].filter(Boolean);
  return {
    description: `Delete ${type.noun} ${id}${label ? ` (${label})` : ''}${first.length > 0 ? `, after ${first.join(' and ')}` : ''}`,
    operation: 'delete-regional',
    args: { ...(lift && { lift }), ...(unlock && { unlock }), ...(namedBy.length > 0 && { namedBy }) },
    irreversible: true,
  };
}

/** Every regional resource, judged and linked. `refs` names what else they may live in, by id. */
export async function regionalResources(
  survey: Survey,
  items: readonly Item[],
  refs: ReadonlyMap<string, Ref>,
): Promise<CloudResource[]> {
  const verdictOf = ({ id, tags, label }: Item): Verdict => judge(survey.cluster, id, tags, label);
  const known = new Map([...refs, ...items.map(({ id, type }) => [id, alibabaRef(type.kind, id)] as const)]);
  const toRefs = (ids: readonly string[]): Ref[] => [...new Set(ids)].flatMap((id) => known.get(id) ?? []);
  const attached = new Map<string | undefined, string[]>();
  for (const item of items.filter(hostOf)) attached.set(hostOf(item), [...(attached.get(hostOf(item)) ?? []), item.id]);

  const gateways = items.filter((item) => item.type === kinds.NAT_GATEWAY && verdictOf(item).ownership === 'owned');
  const gatewaysOf = (item: Item): string[] => gateways.flatMap((each) => (vpcOf(each) === vpcOf(item) ? each.id : []));

  const groups = items.filter(({ type }) => type === kinds.SECURITY_GROUP);
  const ownGroups = groups.filter((group) => verdictOf(group).ownership === 'owned');
  const neighbours = groups.filter((group) => ownGroups.some((own) => vpcOf(own) === vpcOf(group)));
  const named = new Map(
    await Promise.all(
      neighbours.map(async ({ id }) => {
        const rules = await survey.read('SecurityGroupRules', groupRules(survey.services.rpc, id), id);
        return [id, (rules ?? []).map(({ names }) => names)] as const;
      }),
    ),
  );

  return items.map((item) => {
    const { type, id, label, fields } = item;
    const verdict = verdictOf(item);
    const host = flagAt(fields, 'DeleteWithInstance') ? known.get(hostOf(item) ?? '') : undefined;
    const namedBy = ownGroups.map((group) => group.id).filter((group) => named.get(group)?.includes(id));
    return {
      ref: alibabaRef(type.kind, id),
      label,
      ...verdict,
      // Another cluster's disk must not go down with this cluster's instance.
      ...(host && judgeTags(survey.cluster, id, item.tags)?.ownership === 'stranger' && { ownership: 'brought' }),
      dependsOn: toRefs([...homesOf(item), ...(attached.get(id) ?? []), ...(named.get(id) ?? [])]),
      partOf: host,
      pointsAt: type === kinds.INSTANCE ? toRefs(gatewaysOf(item)) : undefined,
      removal: verdict.ownership === 'owned' ? removalOf(item, namedBy.toSorted()) : undefined,
      guard: guardOf(item),
    };
  });
}
