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
  {
    on: [HOSTED_CLUSTER],
    pattern: hosted('destroy-grace-period'),
    effect: 'Keeps the emptied HostedCluster for this long before its finalizer is dropped.',
    here: gracePeriod,
  },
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
