import { releaseOf } from '../../model/appliers';
import type { Rules } from '../../rules/hooks';

const RULES: readonly Rules[] = [
  {
    matches: ({ kind }) => /^(?:(?:Hosted|Managed)?Cluster|Cluster(?:Deployment|Instance)|Shoot)$/.test(kind),
    isSuspect: (cluster) => releaseOf(cluster)?.kind !== undefined,
    // A change that its owner fails to apply leaves no trace on a cluster. Once read, the owner is searched from.
    audit(cluster, inquiry) {
      const release = releaseOf(cluster);
      if (release?.kind) inquiry.get(release.kind, release.namespace, release.name);
      return [];
    },
  },
];

export default RULES;
