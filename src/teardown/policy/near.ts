import type { ClusterIdentity } from '../identity/identity';
import { guardOf } from './guards';
import { linksAmong } from './links';
import { isForPersistentVolume } from './marks';
import { needsAmong } from './needs';
import { deletionOf, removalOf } from './removals';
import { isGiven, isOwned, stranger, type CloudResource, type Judged, type Verdict } from './verdict';

const isBare = ({ tags }: Judged): boolean => Object.keys(tags).length === 0;

/**
 * When a cluster makes its own table the main one, the table that came with the VPC is left untagged and unused,
 * and blocks the VPC. With two such tables, nothing says which that is.
 */
function originalRouteTables(items: readonly Judged[]): Judged[] {
  const tables = items.filter(({ category }) => category === 'route-table');
  return tables
    .filter((table) => table.state === 'main' && isOwned(table))
    .flatMap(({ vpc }) => {
      const bare = tables.filter((table) => table.vpc === vpc && table.state === 'empty' && isBare(table));
      return bare.length === 1 ? bare : [];
    });
}

/** AWS makes one for a classic load balancer that is given no group, and never deletes it. */
function isBalancerDefault(item: Judged): boolean {
  return (
    item.category === 'security-group' &&
    /^default_elb_[0-9a-f-]{36}$/.test(item.label ?? '') &&
    (item.description ?? '').startsWith('ELB created security group') &&
    isBare(item)
  );
}

/** The verdict on what the cloud deletes with something of the cluster's. */
function verdictOfPart({ verdict }: Judged, whole: Judged): Verdict {
  if (!verdict) return { ownership: 'unknown', proof: `It is set to go with ${whole.ref.name}.` };
  // What another cluster has tagged must not go down with this cluster's instance.
  return verdict.isAnothers ? { ownership: 'brought', proof: verdict.proof } : verdict;
}

/** Of a whole region: the cluster's resources, what they use, and what uses them. */
export function nearCluster(cluster: ClusterIdentity, all: readonly Judged[]): CloudResource[] {
  const items = all.filter((item) => item.category !== 'group-rules' || (isOwned(item) && item.state !== 'main'));
  const [links, needsOf] = [linksAmong(items), needsAmong(items)];
  const ours = items.filter((item) => isOwned(item) || item.verdict?.suspected);
  const used = new Set(ours.flatMap((item) => [...needsOf(item), links.find(item.partOf)]));
  const givenVpcs = new Set(
    items.flatMap((item) => (isGiven(item) && ['subnet', 'vpc'].includes(item.category) ? item.vpc : [])),
  );
  const originals = originalRouteTables(items);

  function verdictByPlace(item: Judged, needs: readonly Judged[]): Verdict | undefined {
    if (item.vpc && givenVpcs.has(item.vpc) && (used.has(item) || item.category === 'vpc'))
      return { ownership: 'brought', proof: 'The user brought it, with the network that the cluster was given.' };
    if (used.has(item) || cluster.mentioned?.includes(item.ref.name))
      return { ownership: 'unknown', proof: 'The cluster uses it, but it has no owner tag.' };
    return needs.some(isOwned) ? stranger("It has none of the cluster's tags.") : undefined;
  }

  return items.flatMap((item): CloudResource | [] => {
    const { ref, category, label, tags, exits } = item;
    const needs = needsOf(item);
    const dependsOn = needs.map((needed) => needed.ref);
    const resource = { ref, category, label, tags, dependsOn, pointsAt: exits, guard: guardOf(cluster, item) };
    // A VPC's main route table and default group go with it, and can be deleted in no other way.
    if (item.state === 'main' && !needs.some((needed) => needed.category === 'security-group' && isOwned(needed)))
      return [];
    const vpc = links.vpcOf(item);
    if ((originals.includes(item) || isBalancerDefault(item)) && isOwned(vpc)) {
      const proof = 'The cloud made it, and it is of use only in this VPC.';
      return { ...resource, ownership: 'unknown', proof, partOf: vpc?.ref, removal: deletionOf(cluster, item) };
    }

    const whole = links.find(item.partOf);
    if (whole && isOwned(whole)) {
      const hasStep = isOwned(item) || category === 'endpoint-connection';
      const guard = isOwned(item) || isForPersistentVolume(item) ? resource.guard : undefined;
      const removal = hasStep ? deletionOf(cluster, item) : undefined;
      return { ...resource, ...verdictOfPart(item, whole), partOf: whole.ref, guard, removal };
    }
    // What it is part of stands in for it. An instance of another's group has a place of its own in the network.
    if (whole && !isOwned(item) && category !== 'instance') return [];

    const isNear = used.has(item) || needs.some(isOwned) || cluster.mentioned?.includes(ref.name);
    const verdict = item.verdict ?? verdictByPlace(item, needs);
    if (!verdict || (verdict.ownership === 'stranger' && !isNear)) return [];
    // Something shared that holds the cluster's own resource must stand in its way, which it does only if it stays.
    const canGo = item.state !== 'main' && (isOwned(item) || !needs.some(isOwned));
    const removal = canGo ? removalOf(cluster, item) : undefined;
    return { ...resource, ...verdict, partOf: whole?.ref, guard: isOwned(item) ? resource.guard : undefined, removal };
  });
}
