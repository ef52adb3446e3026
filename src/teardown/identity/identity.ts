import type { Cloud, Tags } from '../../model/inventory';

/** What is known of the cluster whose resources are sought. With no infra ID, only its name leads anywhere. */
export interface ClusterIdentity {
  /** Absent when only an infra ID or a name is known. */
  creator?: 'installer' | 'hypershift' | 'cluster-api';
  name?: string;
  infraId?: string;
  /** The public zone, which is always the user's. */
  baseDomain?: string;
  /** Usually `<name>.<baseDomain>`. */
  domain?: string;
  region?: string;
  /** A resource bears the cluster's mark if it has every tag of any one of these sets. No set is empty. */
  ownerTags: Tags[];
  /** The ids or names of what the user supplied: zone, VPC, subnets, groups, roles, a bucket, interfaces. */
  brought: string[];
  /** Whether an install config was read. Without one, an id that `brought` lacks proves nothing. */
  broughtKnown: boolean;
  /** Ids that the cluster's objects mention, whoever made them: places to look, never proof. */
  mentioned?: string[];
  /** By id, another cluster whose objects name that resource. */
  namedByOthers?: ReadonlyMap<string, string>;
  /** The installer recorded that it was given no private zone. A missing `privateZoneID` does not say so. */
  noZoneBrought?: boolean;
  /** AWS: the role to assume for a private zone in another account. */
  hostedZoneRole?: string;
  /** The addresses of the cluster's load balancers, from earlier runs and other accounts. */
  knownAddresses: string[];
  /** The ids that earlier runs proved the cluster's, for proof that a teardown itself destroys (a zone's binding). */
  knownOwned?: string[];
  /** The VPCs that earlier runs found it in. */
  knownVpcs?: string[];
}

export interface CloudCluster {
  cloud: Cloud;
  identity: ClusterIdentity;
  warnings: string[];
}
