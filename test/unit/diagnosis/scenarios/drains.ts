import {
  capi,
  clusterVersion,
  hosted,
  hostedWorkers,
  inTurn,
  leaving,
  openshiftMachine,
  operator,
  pool,
} from './clusters';
import { ago, budget, is, make, node, pod, unplaced, warning, workload, world, type Scenario } from './parts';

const FINALIZER = 'machine.cluster.x-k8s.io';
const EVICTION = `error when evicting pods/"db-abc-1" -n "shop": Cannot evict pod as it would violate the pod's disruption budget.`;
const database = (nodeName: string) => [
  workload('shop/db', { kind: 'StatefulSet', pod: { node: nodeName } }),
  budget('shop/db-guard', 'db'),
];
const retiring = (minutes: number, extras: object) =>
  world(
    clusterVersion(),
    node('n1'),
    database('n1'),
    openshiftMachine('w1', {
      deleted: minutes,
      finalizers: ['machine.machine.openshift.io'],
      status: { phase: 'Deleting', nodeRef: { name: 'n1' } },
      ...extras,
    }),
  );
const draining = (minutes: number) =>
  retiring(minutes, { conditions: [is('Drained=False DrainError', minutes, `could not drain machine: ${EVICTION}`)] });
const hooked = (minutes: number) =>
  world(
    capi('VSphere', {
      machine: {
        ...leaving(minutes, FINALIZER, is('PreTerminateDeleteHookSucceeded=False WaitingExternalHook Info', minutes)),
        annotations: { 'pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup-disks': 'vaultkeeper' },
      },
    }).all,
  );
const detaching = (minutes: number) =>
  capi('OpenStack', {
    machine: leaving(
      minutes,
      FINALIZER,
      is('Deleting=True WaitingForVolumeDetach', minutes, 'Waiting for Node volumes to be detached'),
    ),
  }).all;
const attachment = (extras: object) =>
  make('storage.k8s.io/v1 VolumeAttachment csi-77', {
    spec: { nodeName: 'blue-node', attacher: 'cinder.csi.openstack.org', source: { persistentVolumeName: 'pvc-77' } },
    ...extras,
  });
const cordon = (minutes: number) => ({
  unschedulable: true,
  taints: [{ key: 'node.kubernetes.io/unschedulable', timeAdded: ago(minutes) }],
});
const rolling = (cordoned: number, ...more: any[]) =>
  world(
    clusterVersion({ upgrading: 110, waitsOn: 'machine-config' }),
    operator('machine-config', is('Progressing=True', 55)),
    pool('worker', 55),
    node('n1', {
      annotations: inTurn({ desiredDrain: 'drain-2', lastAppliedDrain: 'uncordon-1' }),
      spec: cordon(cordoned),
    }),
    more,
  );
const deadNode = (minutes: number) =>
  node('n1', {
    conditions: [is('Ready=Unknown NodeStatusUnknown', minutes, 'Kubelet stopped posting node status.')],
    annotations: inTurn(),
  });
const daemon = (name: string, minutes: number) => [
  operator(
    name,
    is('Degraded=True', minutes, `DaemonSet "openshift-${name}/agent" is not available (awaiting 1 nodes)`),
  ),
  workload(`openshift-${name}/agent`, {
    kind: 'DaemonSet',
    pod: { node: 'n1', conditions: [is('Ready=False', minutes)] },
  }),
];

export const DRAINS: Scenario[] = [
  {
    name: 'a budget has held a Machine API drain for hours',
    world: draining(240),
    causes: ['PodDisruptionBudget/shop/db-guard'],
    code: 'budget-blocks-drain',
    mentions: ['db-abc-1'],
  },
  { name: 'a budget has held a Machine API drain for six minutes', world: draining(6) },
  {
    name: 'a budget in the guest cluster holds a NodePool upgrade',
    world: world(
      hosted({ pool: { conditions: [is('Ready=True'), is('UpdatingVersion=True', 200)] } }).all,
      hostedWorkers('AWS', {
        machine: leaving(190, FINALIZER, is('DrainingSucceeded=False DrainingFailed Warning', 190, EVICTION)),
      }).all,
    ),
    causes: ['Machine/clusters-teal/teal-m1'],
    code: 'budget-blocks-drain',
    mentions: ['db-abc-1'],
  },
  {
    name: 'a drain waits on a Pod with a finalizer',
    world: world(
      capi('GCP', {
        machine: leaving(
          100,
          FINALIZER,
          is(
            'Deleting=True DrainingNode',
            100,
            'Drain not completed yet:\n* Pod batch/run-7: deletionTimestamp set, but still not removed from the Node',
          ),
        ),
      }).all,
      make('v1 Namespace batch'),
      pod('batch/run-7', { node: 'blue-node', deleted: 99, finalizers: ['pipelines.acme.io/archive'] }),
    ),
    causes: ['Pod/batch/run-7'],
    codes: ['controller-gone', 'cause-unknown'],
    mentions: ['pipelines.acme.io/archive'],
  },
  {
    name: 'a volume will not detach',
    world: world(
      detaching(130),
      attachment({
        deleted: 129,
        finalizers: ['external-attacher/cinder-csi-openstack-org'],
        status: {
          attached: true,
          detachError: { message: 'Invalid volume: Unable to detach volume. Volume status must be in-use' },
        },
      }),
    ),
    causes: ['VolumeAttachment/csi-77'],
    code: 'volume-not-detached',
    mentions: ['Unable to detach'],
  },
  {
    name: 'a volume has been detaching for three minutes',
    world: world(detaching(3), attachment({ status: { attached: true } })),
  },
  {
    name: 'nobody removes a pre-terminate hook',
    world: hooked(400),
    causes: ['Machine/fleet/blue-m1'],
    code: 'hook-pending',
    mentions: ['backup-disks', 'vaultkeeper'],
  },
  {
    name: 'the owner of a hook is scaled to zero',
    world: world(hooked(400).objects, workload('backup/vaultkeeper-controller', { replicas: 0 })),
    causes: ['Deployment/backup/vaultkeeper-controller'],
    code: 'scaled-to-zero',
    mentions: ['backup-disks'],
  },
  { name: 'a hook has been at work for twelve minutes', world: hooked(12) },
  {
    name: 'a pre-drain hook holds a Machine whose node also has a strict budget',
    world: retiring(300, { spec: { lifecycleHooks: { preDrain: [{ name: 'MigrateVMs', owner: 'virt-mover' }] } } }),
    causes: ['Machine/openshift-machine-api/w1'],
    code: 'hook-pending',
  },
  {
    name: 'a budget holds a pool before anything is degraded',
    world: rolling(50, database('n1')),
    causes: ['PodDisruptionBudget/shop/db-guard'],
    code: 'budget-blocks-drain',
  },
  { name: 'a pool began to drain its next node four minutes ago', world: rolling(4, database('n1')) },
  {
    name: "a pool waits for an evicted Pod's replacement to start",
    world: rolling(
      18,
      database('n1'),
      pod('shop/db-2', { age: 3, labels: { app: 'db' }, container: { ready: false } }),
    ),
  },
  {
    name: "a file was changed by hand on a pool's node",
    world: world(
      clusterVersion({ upgrading: 200, waitsOn: 'machine-config' }),
      operator(
        'machine-config',
        is('Degraded=True RequiredPoolsFailed', 100, 'error MachineConfigPool worker is not ready, retrying'),
      ),
      pool('worker', 130, {
        conditions: [is('NodeDegraded=True', 120, 'Node n1 is reporting: "unexpected on-disk state"')],
      }),
      node('n1', {
        annotations: inTurn({
          state: 'Degraded',
          reason: 'unexpected on-disk state: content mismatch for file "/etc/chrony.conf"',
        }),
      }),
    ),
    causes: ['Node/n1'],
    code: 'node-degraded',
    mentions: ['chrony.conf'],
  },
  {
    name: 'a node never came back from its reboot, and three operators miss it',
    world: world(
      clusterVersion(),
      pool('worker', 170),
      deadNode(160),
      ['dns', 'network', 'monitoring'].map((name) => daemon(name, 150)),
    ),
    causes: ['Node/n1'],
    code: 'node-not-ready',
  },
  {
    name: 'a node is eight minutes into its reboot',
    world: world(
      clusterVersion({ upgrading: 130, waitsOn: 'machine-config' }),
      operator('machine-config', is('Progressing=True', 60)),
      pool('worker', 60),
      deadNode(8),
      daemon('dns', 7),
    ),
  },
];

const claim = (path: string, extras: object) =>
  make(`v1 PersistentVolumeClaim ${path}`, { status: { phase: 'Bound' }, ...extras });
const mounting = (name: string) => ({ spec: { volumes: [{ persistentVolumeClaim: { claimName: name } }] } });
const PROTECTED = { finalizers: ['kubernetes.io/pvc-protection'] };
const monitoring = (minutes: number, refusal: string) => [
  clusterVersion(),
  operator(
    'monitoring',
    is(
      'Degraded=True UpdatingPrometheusFailed',
      minutes,
      'waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded',
    ),
  ),
  workload('openshift-monitoring/prometheus-k8s', {
    kind: 'StatefulSet',
    pod: { ...unplaced(refusal, minutes), ...mounting('metrics-0') },
  }),
];
const unbound = (age: number) =>
  claim('openshift-monitoring/metrics-0', { age, spec: { storageClassName: 'thin' }, status: { phase: 'Pending' } });
const lateClass = make('storage.k8s.io/v1 StorageClass thin', { volumeBindingMode: 'WaitForFirstConsumer' });

export const CLAIMS: Scenario[] = [
  {
    name: "an operator's claim cannot be provisioned",
    world: world(
      monitoring(90, 'pod has unbound immediate PersistentVolumeClaims'),
      unbound(90),
      warning(
        unbound(90),
        'ProvisioningFailed',
        'failed to provision volume with StorageClass "thin": No compatible datastore found for storagePolicy',
      ),
    ),
    causes: ['PersistentVolumeClaim/openshift-monitoring/metrics-0'],
    code: 'volume-unbound',
    mentions: ['No compatible datastore'],
  },
  {
    name: "an operator's claim is three minutes old",
    world: world(monitoring(3, 'pod has unbound immediate PersistentVolumeClaims'), unbound(3)),
  },
  {
    name: 'a claim only waits for a Pod that fits on no node',
    world: world(
      monitoring(90, "0/6 nodes are available: 6 node(s) didn't match Pod's node affinity/selector"),
      unbound(90),
      lateClass,
    ),
    causes: ['Pod/openshift-monitoring/prometheus-k8s-abc-1'],
    code: 'pod-unschedulable',
    mentions: ['affinity'],
  },
  { name: 'a claim waits for its first consumer', world: world(unbound(9000), lateClass) },
  {
    name: "an operator's claim is deleting",
    world: world(
      monitoring(90, 'persistentvolumeclaim "metrics-0" is being deleted'),
      claim('openshift-monitoring/metrics-0', { deleted: 5000, finalizers: ['backup.acme.io/hold'] }),
    ),
    causes: ['PersistentVolumeClaim/openshift-monitoring/metrics-0'],
    code: 'volume-in-use',
    mentions: ['being deleted', 'backup.acme.io/hold'],
  },
  {
    name: 'a finished Pod keeps a deleted claim in use',
    world: world(
      claim('ci/cache', { deleted: 600, ...PROTECTED }),
      pod('ci/build-4', { ...mounting('cache'), status: { phase: 'Succeeded' } }),
    ),
    causes: ['Pod/ci/build-4'],
    code: 'volume-in-use',
    mentions: ['pvc-protection', 'cache'],
  },
  {
    name: 'a claim and its Pod were deleted a minute ago',
    world: world(
      claim('ci/cache', { deleted: 1, ...PROTECTED }),
      pod('ci/build-4', { ...mounting('cache'), deleted: 0.5 }),
    ),
  },
];
