import { annotation, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { CLUSTER, MACHINE, MACHINE_DEPLOYMENT, MACHINE_HEALTH_CHECK, MACHINE_POOL, MACHINE_SET } from './kinds';
import { SECRET } from '../kubernetes/kinds';

const evenIfFalse = (): string => 'It counts by being there, so "false" does the same.';

const FIELDS: LifecycleField[] = [
  {
    on: [CLUSTER],
    pattern: ['spec', 'paused'],
    effect: 'With true, Cluster API leaves this Cluster and all its objects alone. That stops their deletion too.',
  },
  {
    pattern: annotation('cluster.x-k8s.io/paused'),
    effect: 'Cluster API leaves this object alone. That stops its deletion too.',
    here: evenIfFalse,
  },
  {
    pattern: annotation('cluster.x-k8s.io/managed-by'),
    effect: 'The provider ignores this object: something else makes, and must delete, its infrastructure.',
  },
  {
    pattern: annotation('pre-drain.delete.hook.machine.cluster.x-k8s.io/*'),
    effect: "Deletion waits before the drain, with no timeout, until the hook's owner removes this.",
  },
  {
    pattern: annotation('pre-terminate.delete.hook.machine.cluster.x-k8s.io/*'),
    effect: "Deletion waits before it ends the instance, with no timeout, until the hook's owner removes this.",
  },
  ...['machine.cluster.x-k8s.io', 'machine.openshift.io'].map((group) => ({
    pattern: annotation(`${group}/exclude-node-draining`),
    effect: "Deletion skips the drain, so the Node's Pods end with no regard for disruption budgets.",
    here: evenIfFalse,
  })),
  {
    pattern: annotation('machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach'),
    effect: "Deletion does not wait for the Node's volumes to detach.",
    here: evenIfFalse,
  },
  ...[['spec'], ['spec', 'deletion'], ['spec', 'template', 'spec'], ['spec', 'template', 'spec', 'deletion']].flatMap(
    (parent) => [
      {
        pattern: [...parent, 'nodeDrainTimeout*'],
        effect: 'After this long, deletion gives up on the drain and goes on. Unset or 0 waits for ever.',
      },
      {
        pattern: [...parent, 'nodeVolumeDetachTimeout*'],
        effect: 'After this long, deletion stops waiting for volumes to detach. Unset or 0 waits for ever.',
      },
    ],
  ),
  {
    pattern: ['spec', 'lifecycleHooks', 'preDrain'],
    effect:
      "Deletion waits before the drain until each hook's owner removes it. Never remove EtcdQuorumOperator by hand.",
  },
  {
    pattern: ['spec', 'lifecycleHooks', 'preTerminate'],
    effect: "Deletion waits before it ends the instance until each hook's owner removes it.",
  },
];

const MEMBERS = [MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_HEALTH_CHECK];

export default {
  fields: FIELDS,
  references: [
    { on: MEMBERS, tail: ['spec', 'clusterName'], target: CLUSTER },
    { on: MEMBERS, tail: ['bootstrap', 'dataSecretName'], target: SECRET },
  ],
} satisfies PackHovers;
