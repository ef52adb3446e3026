import type { ClusterIdentity, Tags, Verdict } from '../../../model/inventory';
import { clusterTag, guestsIn, judgeTags, ownersIn } from '../../policy/ownership';
import { refKey, type Ref } from '../../../model/ref';
import type { Item } from './item';

/** An item with the verdict of its tags and its place; none if those say nothing. */
export type Judged = Item & { verdict?: Verdict };

const HYPERSHIFT_ROLES =
  'openshift-ingress|openshift-image-registry|aws-ebs-csi-driver-controller|cloud-controller|node-pool|control-plane-operator|cloud-network-config-controller|kms-provider|karpenter|shared-role|shared-vpc-ingress|shared-vpc-control-plane';

/** What the installer and HyperShift put after `<infra ID>-`. Whole names, since `prod-` also begins `prod-2-worker`. */
const CONVENTIONAL_NAMES: Readonly<Record<string, RegExp>> = {
  Role: new RegExp(`^((master|worker|bootstrap)-role|${HYPERSHIFT_ROLES})$`),
  InstanceProfile: /^((master|worker|bootstrap)-profile|worker)$/,
  Bucket: /^(image-registry-.+|bootstrap)$/,
};

export function isOwned(item: Judged | undefined): boolean {
  return item?.verdict?.ownership === 'owned';
}

export function isGiven({ verdict }: Judged): boolean {
  return verdict?.ownership === 'shared' || verdict?.ownership === 'brought';
}

/** The tags that bear on whose a resource is. A step carries them, and acts only if they are still so. */
export function ownershipTags(tags: Tags, ownerKeys: readonly string[]): Tags {
  const bears = (key: string): boolean => ownerKeys.includes(key) || ownersIn({ [key]: 'owned' }).length > 0;
  return Object.fromEntries(Object.entries(tags).filter(([key]) => bears(key)));
}

export function judge(cluster: ClusterIdentity, { ref, tags }: Item): Verdict | undefined {
  const verdict = judgeTags(cluster, ref.name, tags);
  const tag = clusterTag(cluster.infraId ?? '');
  if (
    verdict?.suspected &&
    ref.kind === 'VpcEndpointService' &&
    cluster.creator === 'hypershift' &&
    tags[tag] === 'owned'
  )
    return {
      ownership: 'owned',
      proof: `Tagged ${tag}=owned. HyperShift adds the management cluster's tag to it too.`,
    };
  const guest = guestsIn(tags).find((id) => id !== cluster.infraId);
  if (verdict?.ownership === 'owned' && guest)
    return {
      ownership: 'unknown',
      suspected: true,
      proof: `${verdict.proof} But another cluster was given it: ${clusterTag(guest)}=shared.`,
    };
  return verdict;
}

/** The infra IDs that would give a resource this name. */
export function infraIdsNaming({ kind, name }: Ref): string[] {
  if (kind === 'OidcProvider') return name.split('/').slice(-1);
  return [...name.matchAll(/-/g)]
    .filter(({ index }) => CONVENTIONAL_NAMES[kind]?.test(name.slice(index + 1)))
    .map(({ index }) => name.slice(0, index));
}

/** Older installers left instance profiles untagged, and older HyperShift some roles. */
function judgeByName(cluster: ClusterIdentity, item: Item, clusterRoles: ReadonlySet<string>): Verdict | undefined {
  const { ref, uses = [] } = item;
  if (!cluster.infraId || !infraIdsNaming(ref).includes(cluster.infraId)) return undefined;
  // A run that is killed may have taken the role out already.
  const holdsClusterRole =
    uses.length > 0 ? uses.every((role) => clusterRoles.has(refKey(role))) : cluster.knownOwned?.includes(ref.name);
  return ref.kind === 'InstanceProfile' && holdsClusterRole
    ? {
        ownership: 'owned',
        proof: "It has the name of the cluster's profile, and has held only a role that the cluster made or was given.",
      }
    : {
        ownership: 'unknown',
        suspected: true,
        proof: "It is named as the cluster's would be, but has no owner tag, and a name is no proof.",
      };
}

export function judgeAll(cluster: ClusterIdentity, items: readonly Item[]): Judged[] {
  const byTags = items.map((item) => ({ ...item, verdict: judge(cluster, item) }));
  const roles = byTags.filter((item) => item.ref.kind === 'Role' && (isOwned(item) || isGiven(item)));
  const clusterRoles = new Set(roles.map(({ ref }) => refKey(ref)));
  return byTags.map((item) => ({ ...item, verdict: item.verdict ?? judgeByName(cluster, item, clusterRoles) }));
}
