import { textAt } from '../../../model/field';
import type { CloudResource, ClusterIdentity, Removal, Verdict } from '../../../model/inventory';
import { clusterTag } from '../../policy/ownership';
import { refKey, type Ref } from '../../../model/ref';
import { awsRef, type Item } from './item';
import { needsAmong } from './needs';
import { typeOf } from './types';
import { isGiven, isOwned, ownershipTags, type Judged } from './verdicts';

export function labelOf({ label, tags }: Item): string | undefined {
  return label ?? tags.Name;
}

function named(item: Item): string {
  const [id, label] = [item.ref.name, labelOf(item)];
  if (!label || label === id) return id;
  return id.startsWith('arn:') ? label : `${id} (${label})`;
}

/** What a step needs to find a resource again, and to see that it is still the cluster's. */
export function claimOn(cluster: ClusterIdentity, { ref, tags }: Item): Removal['args'] {
  const ownerKeys = cluster.ownerTags.flatMap((set) => Object.keys(set));
  return { kind: ref.kind, id: ref.name, tags: ownershipTags(tags, ownerKeys) };
}

function deletionOf(cluster: ClusterIdentity, item: Item): Removal {
  const lifts = item.guard === 'deletion-protection';
  return {
    description: `${typeOf(item.ref.kind)?.action} ${named(item)}${lifts ? ', after lifting its deletion protection' : ''}`,
    operation: 'delete-resource',
    args: { ...claimOn(cluster, item), guard: item.guard },
    irreversible: true,
  };
}

export function removalOf(cluster: ClusterIdentity, item: Judged): Removal | undefined {
  if (isOwned(item)) return deletionOf(cluster, item);
  if (item.verdict?.ownership !== 'shared' || !item.untag) return undefined;
  const key = clusterTag(cluster.infraId ?? '');
  return {
    description: `Remove the tag ${key} from ${item.ref.kind} ${named(item)}, which stays`,
    operation: 'remove-shared-tag',
    args: { kind: item.ref.kind, id: item.ref.name, key },
    irreversible: false,
  };
}

/**
 * When a cluster makes its own table the main one, the table that came with the VPC is left untagged and unused,
 * and blocks the VPC. With two such tables, nothing says which that is.
 */
function originalRouteTables(items: readonly Judged[]): Judged[] {
  const tables = items.filter(({ ref }) => ref.kind === 'RouteTable');
  return tables
    .filter((table) => table.state === 'main' && isOwned(table))
    .flatMap(({ vpc }) => {
      const bare = tables.filter(
        (table) => table.vpc === vpc && table.state === 'empty' && Object.keys(table.tags).length === 0,
      );
      return bare.length === 1 ? bare : [];
    });
}

/** AWS makes one for a classic load balancer that is given no group, and never deletes it. */
function isBalancerDefault({ ref, label = '', tags, described }: Item): boolean {
  return (
    ref.kind === 'SecurityGroup' &&
    /^default_elb_[0-9a-f-]{36}$/.test(label) &&
    (textAt(described, 'Description') ?? '').startsWith('ELB created security group') &&
    Object.keys(tags).length === 0
  );
}

/** Of a whole region: the cluster's resources, what they use, and what uses them. */
export function nearCluster(cluster: ClusterIdentity, all: readonly Judged[]): CloudResource[] {
  const items = all.filter(
    (item) => item.ref.kind !== 'SecurityGroupRules' || (isOwned(item) && item.label !== 'default'),
  );
  const needsOf = needsAmong(items);
  const wholes = new Map(items.flatMap(({ ref, parts = [] }) => parts.map((part) => [refKey(part), ref] as const)));
  const ours = items.filter((item) => isOwned(item) || item.verdict?.suspected);
  const owned = new Set(ours.filter(isOwned).map(({ ref }) => refKey(ref)));
  const used = new Set(ours.flatMap(needsOf).map(refKey));
  const isOurs = (ref?: Ref): boolean => ref !== undefined && owned.has(refKey(ref));
  const givenVpcs = new Set(
    items.filter((item) => isGiven(item) && /^(Subnet|Vpc)$/.test(item.ref.kind)).map(({ vpc }) => vpc),
  );
  const originals = originalRouteTables(items);

  function verdictByPlace(item: Judged, needs: Ref[]): Verdict | undefined {
    const isUsed = used.has(refKey(item.ref));
    if (item.vpc && givenVpcs.has(item.vpc) && (isUsed || item.ref.kind === 'Vpc'))
      return { ownership: 'brought', proof: 'The user brought it, with the subnets that the cluster was given.' };
    if (isUsed || cluster.mentioned?.includes(item.ref.name))
      return { ownership: 'unknown', proof: 'The cluster uses it, but it has no owner tag.' };
    return needs.some(isOurs) ? { ownership: 'stranger', proof: "It has none of the cluster's tags." } : undefined;
  }

  return items.flatMap((item): CloudResource | [] => {
    const { ref, guard } = item;
    const dependsOn = needsOf(item);
    const resource = { ref, label: labelOf(item), guard, dependsOn };
    // A VPC's main route table and default group go with it, and can be deleted in no other way.
    if (item.state === 'main' && !dependsOn.some((needed) => needed.kind === 'SecurityGroup' && isOurs(needed)))
      return [];
    const vpc = awsRef('Vpc', item.vpc);
    if ((originals.includes(item) || isBalancerDefault(item)) && isOurs(vpc))
      return {
        ...resource,
        ownership: 'unknown',
        proof: 'AWS made it, and it is of use only in this VPC.',
        partOf: vpc,
        removal: deletionOf(cluster, item),
      };
    const partOf = wholes.get(refKey(ref));
    if (partOf) {
      const verdict = item.verdict ?? { ownership: 'unknown', proof: `AWS deletes it with ${partOf.name}.` };
      // Another cluster's volume must not go down with this cluster's instance.
      if (isOurs(partOf) && verdict.ownership === 'stranger')
        return { ...resource, ...verdict, ownership: 'brought', partOf };
      // A root volume outlasts its instance by a moment, which a step of its own waits out.
      if (isOurs(partOf))
        return { ...resource, ...verdict, partOf, removal: isOwned(item) ? deletionOf(cluster, item) : undefined };
      return isOwned(item) ? { ...resource, ...verdict, partOf } : [];
    }

    const isNear = used.has(refKey(ref)) || dependsOn.some(isOurs) || cluster.mentioned?.includes(ref.name);
    const verdict = item.verdict ?? verdictByPlace(item, dependsOn);
    if (!verdict || (verdict.ownership === 'stranger' && !isNear)) return [];
    // Something shared that holds the cluster's own resource must stand in its way, which it does only if it stays.
    const canGo = item.state !== 'main' && (isOwned(item) || !dependsOn.some(isOurs));
    return { ...resource, ...verdict, removal: canGo ? removalOf(cluster, item) : undefined };
  });
}
