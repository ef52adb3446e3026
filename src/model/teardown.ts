import type { Cloud } from './inventory';
import type { Ref } from './ref';

/** What a teardown does only when it is asked to. */
export const OPT_INS = {
  'retained-volume': {
    flag: '--delete-retained-volumes',
    allows: 'delete the volumes that the cluster made for PersistentVolumes',
  },
  'unproven-volume': {
    flag: '--delete-unproven-volumes',
    allows: "delete tagged volumes that may be a user's own",
  },
  snapshot: { flag: '--delete-snapshots', allows: "delete the snapshots that have the cluster's tag" },
  'file-system': { flag: '--delete-file-systems', allows: "delete the file systems that have the cluster's tag" },
  'bucket-contents': {
    flag: '--delete-unproven-buckets',
    allows: 'empty and delete tagged buckets that others may share',
  },
  'zone-records': {
    flag: '--delete-zone-records',
    allows: "delete others' records in the cluster's own DNS zone",
  },
  'deletion-protection': {
    flag: '--lift-deletion-protection',
    allows: "switch off deletion protection on the cluster's own resources",
  },
} as const;

export type OptIn = keyof typeof OPT_INS;

export const ALL_OPT_INS = Object.keys(OPT_INS) as OptIn[];

/** A cluster of which only a name is left. */
export interface ClusterName {
  infraId?: string;
  name?: string;
  baseDomain?: string;
  /** It may be left out only where just one cloud can be meant. */
  cloud?: Cloud;
  region?: string;
}

export type TeardownSubject =
  /** A HostedCluster or a Cluster API Cluster. It needs a session. */
  | { target: Ref; site?: string }
  | { installDir: string }
  | (ClusterName & { infraId: string })
  /** The bundled Alibaba Cloud incident, which can be read and not applied. */
  | { demo: true };

export type TeardownRequest = TeardownSubject & {
  type: 'teardown';
  /** Cloud resources to spare, with what they depend on: by id, or by a name that the plan shows. */
  keep?: string[];
  optIns?: OptIn[];
  /** Deletes a target, and leaves its cloud account as its controllers leave it. */
  noSweep?: boolean;
  /** The Alibaba Cloud accounts that the user vouches for. */
  alibabaAccounts?: string[];
};
