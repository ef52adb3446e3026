// What is the cluster's with no owner tag. Each takes two signs.
import type { Category } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import type { Links } from './links';
import { isBackup, nameMarkOf } from './marks';
import { beginsWithInfraId, hasUniqueInfraId, isClusterName, isNamedFor } from './names';
import { isGiven, isOwned, owned, suspected, type Judged, type Verdict } from './verdict';

type Rule = (cluster: ClusterIdentity, item: Judged, links: Links) => Verdict | undefined;

const INSTALLER_DESCRIPTION = 'created by openshift installer';
/** Their conventional names are few, so another name that begins with the infra ID says nothing. */
const IDENTITIES = new Set<Category>(['role', 'profile', 'policy', 'user', 'identity-provider', 'resource-group']);

const byNameMark: Rule = (cluster, item, links) => {
  const mark = nameMarkOf(item);
  if (!mark || !isClusterName(cluster, mark.name)) return undefined;
  const marked = `${mark.text}, as ${mark.maker} does`;
  if (mark.isNameAlone) return suspected(`${marked}, but a name is no proof.`);
  if (mark.name === cluster.infraId && hasUniqueInfraId(cluster)) return owned(`${marked}.`);
  if (isOwned(links.vpcOf(item))) return owned(`${marked}, and in the cluster's own VPC.`);
  if (cluster.knownOwned?.includes(item.ref.name) && item.vpc) return owned(`${marked}, and proven by an earlier run.`);
  const advice = mark.maker === 'ccoctl' ? " If none does, ccoctl's own delete command removes it." : '';
  return suspected(`${marked}. But the user chose that name, and a reinstall or another cluster may use it.${advice}`);
};

const byParent: Rule = (cluster, item, links) => {
  const group = links.find(item.partOf);
  if (group?.category === 'scaling-group' && isOwned(group))
    return owned(`It belongs to the cluster's Auto Scaling group, ${group.ref.name}.`);
  if (item.category !== 'snapshot' || isBackup(item)) return undefined;
  const image = links.users(item).find(isOwned);
  if (image) return owned(`It holds the cluster's image, ${image.ref.name}.`);
  return cluster.knownOwned?.includes(item.ref.name) ? owned("It held the cluster's image.") : undefined;
};

/** What shows, beside its conventional name, that the cluster made it. */
function secondSign(cluster: ClusterIdentity, item: Judged, links: Links): string | false {
  const { category, description, isNeverTagged } = item;
  const [needed, users] = [links.needed(item), links.users(item)];
  // Older installers left instance profiles untagged.
  if (category === 'profile' && item.uses?.length)
    return (
      needed.length === item.uses.length &&
      needed.every((role) => isOwned(role) || isGiven(role)) &&
      'holds only a role that the cluster made or was given'
    );
  if (category !== 'profile' && !isNeverTagged) return false;
  if (description?.toLowerCase() === INSTALLER_DESCRIPTION) return `is described as "${description}"`;
  if (category === 'role' && !description && needed.some((policy) => isNamedFor(cluster, policy)))
    return "has the installer's policy attached";
  if (category === 'policy' && users.some((user) => user.category === 'role' && isOwned(user)))
    return "is attached to the cluster's role";
  if (category === 'resource-group' && users.some(isOwned)) return "holds the cluster's resources";
  // A run that was killed may have removed the second sign already.
  return cluster.knownOwned?.includes(item.ref.name) === true && "an earlier run proved it the cluster's";
}

const byName: Rule = (cluster, item, links) => {
  const isConventional = isNamedFor(cluster, item);
  const sign = isConventional && secondSign(cluster, item, links);
  if (sign) return owned(`It has the name that is made from the infra ID, and ${sign}.`);
  const isAlike = !IDENTITIES.has(item.category) && hasUniqueInfraId(cluster) && beginsWithInfraId(cluster, item);
  if (!isConventional && !isAlike) return undefined;
  const lacking = item.isNeverTagged ? 'nothing else ties it to the cluster' : 'has no owner tag';
  return suspected(`It is named as the cluster's would be, but ${lacking}, and a name is no proof.`);
};

export const judgeUntagged: Rule = (cluster, item, links) =>
  byNameMark(cluster, item, links) ?? byParent(cluster, item, links) ?? byName(cluster, item, links);
