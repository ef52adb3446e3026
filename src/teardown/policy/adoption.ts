// Who can put the owner tag on something that already existed. What can hold data is in guards.ts.
import type { Category } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import type { Links } from './links';
import { hasCapaMark, HYPERSHIFT_TAG, isBackup } from './marks';
import { beginsWithInfraId, isNamedFor } from './names';
import { isOwned, suspected, type Judged, type Verdict } from './verdict';

/** Why the tag does not prove that the cluster made it. */
type Doubt = (cluster: ClusterIdentity, item: Judged, links: Links) => string | false;

const copiedToInterface: Doubt = (cluster, item, links) => {
  const { creator, infraId } = cluster;
  if (item.partOf) return false;
  // Only the installer makes an interface apart from its instance, and it did so before it used Cluster API.
  const isInstallers =
    !hasCapaMark(item.tags, infraId) &&
    (creator === 'installer' || (!creator && (beginsWithInfraId(cluster, item) || isOwned(links.vpcOf(item)))));
  return !isInstallers && "Cluster API copies an instance's tags to the interfaces that the user supplied";
};

/** Where no install config says what was brought, a tag that a user could have typed needs a maker's sign beside it. */
function lacksMakersSign(cluster: ClusterIdentity, item: Judged): boolean {
  return (
    cluster.creator !== 'installer' &&
    !hasCapaMark(item.tags, cluster.infraId) &&
    !item.tags[HYPERSHIFT_TAG] &&
    !beginsWithInfraId(cluster, item) &&
    // The cloud controller's groups.
    !item.label?.startsWith('k8s-')
  );
}

const BY_HAND = 'users tag their own network so that the cloud controller finds it';

const namedByUser: Doubt = (cluster, vpc) =>
  vpc.tags.Name !== undefined &&
  lacksMakersSign(cluster, vpc) &&
  `no cluster would name it ${vpc.tags.Name}, and ${BY_HAND}`;

const inUsersVpc: Doubt = (cluster, item, links) =>
  item.vpc !== undefined &&
  !isOwned(links.vpcOf(item)) &&
  lacksMakersSign(cluster, item) &&
  `its VPC is not proven the cluster's, and ${BY_HAND}`;

const neverMade: Doubt = ({ creator }) => creator === 'cluster-api' && 'Cluster API makes none for an AWSCluster';

const copiedToBackup: Doubt = (_cluster, item) =>
  isBackup(item) && "a backup service made it, and copied its source's tags";

const sharedIssuer: Doubt = (cluster, item) =>
  item.tags[HYPERSHIFT_TAG] !== undefined &&
  !isNamedFor(cluster, item) &&
  "its issuer is not named for the cluster, and HyperShift tags one that several share with the latest's infra ID";

const DOUBTS: Partial<Record<Category, Doubt>> = {
  interface: copiedToInterface,
  vpc: namedByUser,
  subnet: inUsersVpc,
  'route-table': inUsersVpc,
  'nat-gateway': inUsersVpc,
  'internet-gateway': inUsersVpc,
  'security-group': inUsersVpc,
  'group-rules': inUsersVpc,
  role: neverMade,
  profile: neverMade,
  snapshot: copiedToBackup,
  image: copiedToBackup,
  'identity-provider': sharedIssuer,
};

/** Cluster API's own rule: what its spec names is the user's unless it has Cluster API's tag. */
function isUnmanaged({ creator, infraId, mentioned = [] }: ClusterIdentity, { ref, label, tags }: Judged): boolean {
  return (
    creator === 'cluster-api' && !hasCapaMark(tags, infraId) && mentioned.some((id) => id === ref.name || id === label)
  );
}

/** The verdict that replaces `owned`, where the cluster may only have used the resource. */
export function judgeAdoption(cluster: ClusterIdentity, item: Judged, links: Links): Verdict | undefined {
  if (!isOwned(item)) return undefined;
  if (isUnmanaged(cluster, item))
    return {
      ownership: 'brought',
      proof: "The user brought it: the AWSCluster names it, and it lacks Cluster API's tag.",
    };
  const doubt = DOUBTS[item.category]?.(cluster, item, links);
  return doubt ? suspected(`${item.verdict?.proof} But ${doubt}.`) : undefined;
}
