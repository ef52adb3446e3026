import { oneOf, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { CLUSTER_CURATOR } from './kinds';
import { JOB, SECRET } from '../kubernetes/kinds';

const FIELDS: LifecycleField[] = [
  {
    on: [CLUSTER_CURATOR],
    pattern: ['spec', 'desiredCuration'],
    effect:
      'Starts a Job that runs the pre-hooks, this curation and the post-hooks, unless curatorJob is set. Setting it again runs the pre-hooks again.',
    here: oneOf({
      install: 'Unpauses the HostedCluster, or starts the Hive ClusterDeployment, and waits until it is imported.',
      upgrade: 'Upgrades the cluster to spec.upgrade.desiredUpdate. The same failed target is not tried again.',
      destroy: 'Deletes the cluster.',
      scale: 'Does nothing: the curator builds no Job for it.',
      'delete-cluster-namespace': "Deletes the curator's whole namespace, with any other hosted cluster in it.",
    }),
  },
];

export default {
  fields: FIELDS,
  references: [
    { on: [CLUSTER_CURATOR], tail: ['towerAuthSecret'], target: SECRET },
    { on: [CLUSTER_CURATOR], tail: ['spec', 'curatorJob'], target: JOB },
  ],
} satisfies PackHovers;
