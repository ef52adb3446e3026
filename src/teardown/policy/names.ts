// The names that each creator makes from an infra ID. A name alone is never proof.
import type { Category, CloudItem } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';

const RANDOM_SUFFIX = /-[a-z0-9]{5}$/;

const HYPERSHIFT_ROLES =
  'openshift-ingress|openshift-image-registry|aws-ebs-csi-driver-controller|cloud-controller|node-pool|control-plane-operator|cloud-network-config-controller|kms-provider|karpenter|shared-role|shared-vpc-ingress|shared-vpc-control-plane|worker-ROSA-Worker-Role';
const MACHINES = '(?:master|worker|bootstrap)';
const HYPERSHIFT_ROLE = new RegExp(`^(.+?)-(?:${HYPERSHIFT_ROLES})$`);

/** Each gives the infra ID. Whole names, since `prod-` also begins `prod-2-worker`. */
const CONVENTIONS: Partial<Record<Category, readonly RegExp[]>> = {
  role: [new RegExp(`^(.+)-(?:${MACHINES}-role|role-${MACHINES})$`), HYPERSHIFT_ROLE],
  profile: [new RegExp(`^(.+)-(?:${MACHINES}-profile|worker)$`)],
  policy: [new RegExp(`^(.+)-policy-${MACHINES}$`)],
  bucket: [/^(.+?)-(?:image-registry(?:-.+)?|bootstrap)$/, /^openshift-bootstrap-data-(.+)$/],
  'resource-group': [/^(.+)-rg$/],
  'identity-provider': [/\/([^/]+)$/],
};

type Named = Pick<CloudItem, 'category' | 'ref' | 'label'>;

/** The infra IDs that would give a resource its name. */
export function infraIdsNaming({ category, ref, label }: Named): string[] {
  return (CONVENTIONS[category] ?? []).flatMap((convention) => convention.exec(label ?? ref.name)?.[1] ?? []);
}

export function isNamedFor({ infraId }: ClusterIdentity, item: Named): boolean {
  return infraId !== undefined && infraIdsNaming(item).includes(infraId);
}

export function beginsWithInfraId({ infraId }: ClusterIdentity, { ref, label, tags }: CloudItem): boolean {
  return infraId !== undefined && [label ?? ref.name, tags.Name].some((name) => name?.startsWith(`${infraId}-`));
}

/** The hosted cluster that would give a role this name, and no other creator would. */
export function hostedClusterNaming({ category, ref }: Named): string | undefined {
  return category === 'role' ? HYPERSHIFT_ROLE.exec(ref.name)?.[1] : undefined;
}

export function hasRandomSuffix(infraId: string): boolean {
  return RANDOM_SUFFIX.test(infraId);
}

export function withoutSuffix(infraId: string): string {
  return infraId.replace(RANDOM_SUFFIX, '');
}

/** Whether no other cluster has had this infra ID. Cluster API uses the bare name, and a HyperShift user may. */
export function hasUniqueInfraId({ infraId, name }: ClusterIdentity): boolean {
  return infraId !== undefined && infraId !== name && hasRandomSuffix(infraId);
}

/** The installer's infra ID is the name, cut to 21 characters, and five random ones. `prod` does not match `prod-2`'s. */
export function couldBeInfraIdOf(name: string, infraId: string): boolean {
  const stem = name
    .replaceAll(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 21)
    .replace(/-+$/, '');
  return hasRandomSuffix(infraId) && withoutSuffix(infraId) === stem;
}

/** Whether a name of the user's choosing is the cluster's. */
export function isClusterName({ name, infraId }: ClusterIdentity, chosen: string): boolean {
  return chosen === name?.toLowerCase() || chosen === infraId || couldBeInfraIdOf(chosen, infraId ?? '');
}
