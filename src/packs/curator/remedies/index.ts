import { textAt } from '../../../model/field';
import { refOf } from '../../../model/object';
import { isKind, refLabel } from '../../../model/ref';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { HOSTED_CLUSTER } from '../../hypershift/kinds';
import { controlPlaneNamespaceFor } from '../../hypershift/remedies/private-link';
import { CLUSTER_CURATOR } from '../kinds';
import { runPosthook } from './posthook';

export default {
  remedies: [runPosthook],
  journalKey: (target) => (isKind(target, CLUSTER_CURATOR) ? controlPlaneNamespaceFor(target) : undefined),
  pauses: {
    warnings(snapshot, object) {
      const ref = refOf(object);
      const curator = isKind(ref, HOSTED_CLUSTER) ? snapshot.get(CLUSTER_CURATOR, ref.namespace, ref.name) : undefined;
      if (textAt(curator, 'spec', 'desiredCuration') !== 'install') return [];
      return [
        `A ClusterCurator holds ${refLabel(ref)} until its pre-hooks have run. Unpausing it by hand makes that install fail.`,
      ];
    },
  },
} satisfies PackRemedies;
