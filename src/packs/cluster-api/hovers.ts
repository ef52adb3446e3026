import { annotation, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { CLUSTER, MACHINE, MACHINE_DEPLOYMENT, MACHINE_HEALTH_CHECK, MACHINE_POOL, MACHINE_SET } from './kinds';
import { SECRET } from '../kubernetes/kinds';

const evenIfFalse = (): string => 'It counts by being there, so "false" does the same.';

const FIELDS: LifecycleField[] = [
  {
    pattern: annotation('cluster.x-k8s.io/paused'),
    effect: 'Cluster API leaves this object alone. That stops its deletion too.',
    here: evenIfFalse,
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
];

const MEMBERS = [MACHINE, MACHINE_SET, MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_HEALTH_CHECK];

export default {
  fields: FIELDS,
  references: [
    { on: MEMBERS, tail: ['spec', 'clusterName'], target: CLUSTER },
    { on: MEMBERS, tail: ['bootstrap', 'dataSecretName'], target: SECRET },
  ],
} satisfies PackHovers;
