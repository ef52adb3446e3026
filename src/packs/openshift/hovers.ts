import { annotation, oneOf, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { PROXY, CLUSTER_VERSION } from './kinds';
import { CONFIG_MAP, SECRET } from '../kubernetes/kinds';

const FIELDS: LifecycleField[] = [
  {
    on: [CLUSTER_VERSION],
    pattern: ['spec', 'overrides'],
    effect:
      'Each unmanaged entry stops the cluster-version operator from writing one object of the release, and blocks minor upgrades. An entry must match exactly.',
  },
  {
    on: [CLUSTER_VERSION],
    pattern: ['spec', 'desiredUpdate'],
    effect:
      'Starts an upgrade to this release. If it is refused, ReleaseAccepted turns False and Progressing stays False.',
  },
  {
    on: [{ group: 'machineconfiguration.openshift.io', kind: 'MachineConfigPool' }],
    pattern: ['spec', 'paused'],
    effect: "With true, the pool's Nodes take no new configuration. A paused master pool stalls an upgrade.",
  },
  {
    on: [PROXY],
    pattern: ['spec', 'noProxy'],
    effect: "Hosts that are reached direct. Workloads need status.noProxy, which adds the cluster's own networks.",
  },
  {
    pattern: ['spec', 'managementState'],
    effect: 'Whether the operator writes its operands.',
    here: oneOf({
      Unmanaged: 'The operator leaves them alone and reports Unknown, so an upgrade waits on it.',
      Removed: 'The operator deletes them.',
    }),
  },
  {
    pattern: annotation('config.openshift.io/inject-proxy'),
    effect:
      "Gives these containers the cluster's proxy, but only in a manifest that the cluster-version operator or a CSI operator applies. On a live object it does nothing.",
  },
];

export default {
  fields: FIELDS,
  references: [
    { on: [PROXY], tail: ['trustedCA', 'name'], target: CONFIG_MAP, namespace: 'openshift-config' },
    ...['credentialsSecret', 'userDataSecret'].map((key) => ({ tail: [key, 'name'], target: SECRET })),
  ],
} satisfies PackHovers;
