import { formatAge, parseDuration, parseTime } from '../../model/time';
import { isValidPause } from './lint';
import { annotation, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { HOSTED_CONTROL_PLANE, NODE_POOL, HOSTED_CLUSTER } from './kinds';
import { CONFIG_MAP, SECRET } from '../kubernetes/kinds';

const hosted = (key: string): string[] => annotation(`hypershift.openshift.io/${key}`);

function pause(value: unknown, now: number): string {
  if (!isValidPause(value)) return 'This value cannot be parsed, so it pauses nothing.';
  const until = parseTime(String(value));
  if (until === undefined) return /^true$/i.test(String(value)) ? 'Paused until the field is removed.' : 'Not paused.';
  return until > now
    ? `Paused for another ${formatAge(until - now)}.`
    : `Not paused: this time passed ${formatAge(now - until)} ago.`;
}

function gracePeriod(value: unknown): string {
  const period = typeof value === 'string' ? parseDuration(value) : undefined;
  return period === undefined
    ? 'This value cannot be parsed, which stops all reconciling.'
    : `Held for ${formatAge(period)}.`;
}

const FIELDS: LifecycleField[] = [
  {
    on: [HOSTED_CLUSTER],
    pattern: ['spec', 'pausedUntil'],
    effect:
      'Stops HyperShift from reconciling this cluster, its control plane, its endpoint services and its Cluster API Cluster. Deleting the HostedCluster ignores the pause.',
    here: pause,
  },
  {
    on: [NODE_POOL],
    pattern: ['spec', 'pausedUntil'],
    effect:
      'Stops HyperShift from reconciling this NodePool and its MachineDeployment. Deleting a paused NodePool hangs, because nothing lifts that pause.',
    here: pause,
  },
  ...[
    {
      pattern: hosted('destroy-grace-period'),
      effect: 'Keeps the emptied HostedCluster for this long before its finalizer is dropped.',
      here: gracePeriod,
    },
    {
      pattern: hosted('cleanup-cloud-resources'),
      effect:
        'With "true", deletion first removes the load balancers, volumes, DNS records and registry storage that the guest made, and gives up after 10 minutes. Without it they are left behind.',
    },
    {
      pattern: hosted('skip-delete-hosted-controlplane-namespace'),
      effect: 'With "true", the control plane\'s namespace stays after the cluster is deleted.',
    },
    {
      pattern: hosted('force-upgrade-to'),
      effect:
        'Read only while Upgradeable is not True. If it equals the target image the upgrade goes ahead; any other value blocks even a patch upgrade.',
    },
    {
      pattern: hosted('skip-release-image-validation'),
      effect: "Skips HyperShift's checks that the release's version is supported.",
    },
    {
      pattern: hosted('control-plane-operator-image'),
      effect: "Runs this image as the control-plane operator, in place of the release's.",
    },
    { pattern: hosted('restart-date'), effect: "Each change of this value restarts the control plane's components." },
    {
      pattern: ['spec', 'infraID'],
      effect:
        "Names the Cluster API Cluster, and the tag kubernetes.io/cluster/<infraID> that proves which cloud resources are this cluster's.",
    },
    {
      pattern: ['spec', 'release', 'image'],
      effect: 'Changing it upgrades the control plane. NodePools have releases of their own.',
    },
    {
      pattern: ['spec', 'dns', 'privateZoneID'],
      effect:
        "The zone for the cluster's private records. It does not say who made the zone: teardown deletes it only if its tags prove that it is the cluster's.",
    },
    {
      pattern: ['spec', 'dns', 'publicZoneID'],
      effect: "The zone for the cluster's public records. Teardown deletes only the cluster's own records from it.",
    },
    {
      pattern: ['spec', 'configuration', 'proxy'],
      effect: "The guest cluster's proxy. The control plane's own Pods use the management cluster's.",
    },
    {
      pattern: ['metadata', 'labels', 'hypershift.openshift.io/auto-created-for-infra'],
      effect:
        'A ClusterCurator reads this label during an install. Before multicluster engine 2.17 it panics without it.',
    },
  ].map((field) => ({ on: [HOSTED_CLUSTER], ...field })),
];

const HOSTED = [HOSTED_CLUSTER, HOSTED_CONTROL_PLANE];

export default {
  fields: FIELDS,
  references: [
    { on: [NODE_POOL], tail: ['spec', 'clusterName'], target: HOSTED_CLUSTER },
    { on: [NODE_POOL], tail: ['spec', 'config', '*', 'name'], target: CONFIG_MAP },
    { on: HOSTED, tail: ['pullSecret', 'name'], target: SECRET },
    { on: HOSTED, tail: ['sshKey', 'name'], target: SECRET },
    { on: HOSTED, tail: ['status', 'kubeconfig', 'name'], target: SECRET },
    { on: HOSTED, tail: ['additionalTrustBundle', 'name'], target: CONFIG_MAP },
  ],
  pointingAnnotations: {
    'hypershift.openshift.io/cluster': HOSTED_CLUSTER,
    'hypershift.openshift.io/nodePool': NODE_POOL,
  },
} satisfies PackHovers;
