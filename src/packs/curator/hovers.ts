import { oneOf, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { CLUSTER_CURATOR } from './kinds';
import { JOB, SECRET } from '../kubernetes/kinds';

const FIELDS: LifecycleField[] = [
  {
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
  { pattern: ['spec', 'curatorJob'], effect: 'The running Job. While it is set, no new curation starts.' },
  {
    pattern: ['spec', '*', 'prehook'],
    effect: 'Ansible templates that run in order before the curation. The first that fails stops it.',
  },
  {
    pattern: ['spec', '*', 'posthook'],
    effect:
      'Ansible templates that run in order after the curation. If the Job fails before them, nothing runs them later.',
  },
  {
    pattern: ['spec', 'install', 'overrideJob'],
    effect: 'Replaces the Job of every curation, not only the install, and of every retry.',
  },
  {
    pattern: ['operation', 'retryPosthook'],
    effect:
      "Runs all of that curation's post-hooks from the first, without checking that they were missed. The field is erased when the Job ends.",
  },
].map((field) => ({ on: [CLUSTER_CURATOR], ...field }));

export default {
  fields: FIELDS,
  references: [
    { on: [CLUSTER_CURATOR], tail: ['towerAuthSecret'], target: SECRET },
    { on: [CLUSTER_CURATOR], tail: ['spec', 'curatorJob'], target: JOB },
  ],
} satisfies PackHovers;
