import { capi, clusterVersion, inTurn, operator, pool, provider, provisioning } from './clusters';
import { crashing, failures, is, klog, log, make, node, pod, waiting, workload, world, type Scenario } from './parts';

const ROUTE = 'Get "https://oauth-openshift.apps.lab.example/healthz": EOF';
const upgrading = (waitsOn: string) =>
  clusterVersion({
    upgrading: 200,
    waitsOn,
    conditions: [is('Failing=True ClusterOperatorDegraded', 100, `Cluster operator ${waitsOn} is degraded`)],
  });

function consoleDown(lastWords: string, ...others: object[]) {
  return world(
    upgrading('console'),
    operator(
      'console',
      is('Available=False Deployment_InsufficientReplicas', 120, '0 replicas available for console deployment'),
    ),
    workload('openshift-console/console', { pod: crashing() }),
    log('openshift-console/console-abc-1', klog(2, lastWords)),
    others,
  );
}
const routersDown = [
  operator('ingress', is('Available=False IngressUnavailable', 130, 'The deployment router-default is unavailable')),
  workload('openshift-ingress/router-default', { pod: waiting('ImagePullBackOff', 'Back-off pulling image') }),
];

function ingress(status: object, ...conditions: object[]) {
  const related = operator(
    'ingress',
    is('Degraded=True IngressDegraded', 100, 'The "default" ingress controller reports Degraded=True'),
  );
  related.status.relatedObjects.push({
    group: 'operator.openshift.io',
    resource: 'ingresscontrollers',
    namespace: 'openshift-ingress-operator',
  });
  const controller = make('operator.openshift.io/v1 IngressController openshift-ingress-operator/default', {
    status,
    conditions: [is('Degraded=True DegradedConditions', 100), ...conditions],
  });
  return [upgrading('ingress'), related, controller];
}
const canary = is(
  'CanaryChecksSucceeding=False CanaryChecksRepetitiveFailures',
  110,
  'Canary route checks for the default ingress controller are failing',
);

function degradedNode(minutes: number) {
  const said = 'Node a is reporting: "unexpected on-disk state"';
  return world(
    clusterVersion(),
    pool('worker', 25, { conditions: [is('NodeDegraded=True', minutes, said), is('Degraded=True', minutes)] }),
    node('a', { annotations: inTurn({ state: 'Degraded', reason: 'unexpected on-disk state' }) }),
  );
}

function staticPods(nodeStatus: object) {
  const etcd = operator(
    'etcd',
    is('Degraded=True NodeInstaller_InstallerPodFailed', 100, '1 nodes are failing on revision 9'),
  );
  etcd.status.relatedObjects.push({ group: 'operator.openshift.io', resource: 'etcds', name: 'cluster' });
  const nodeStatuses = [{ nodeName: 'cp-1', currentRevision: 8, ...nodeStatus }];
  return [
    upgrading('etcd'),
    etcd,
    make('operator.openshift.io/v1 Etcd cluster', { status: { latestAvailableRevision: 9, nodeStatuses } }),
  ];
}

export const OPERATOR_DEPENDENCIES: Scenario[] = [
  {
    name: 'the console crashes for want of a route, and the routers cannot pull their image',
    world: consoleDown(`error contacting auth provider: ${ROUTE}`, routersDown),
    causes: ['Pod/openshift-ingress/router-default-abc-1'],
    code: 'image-pull-failed',
  },
  {
    name: 'the console crashes for want of a route, and the ingress operator is well',
    world: consoleDown(`error contacting auth provider: ${ROUTE}`, operator('ingress')),
    causes: ['Pod/openshift-console/console-abc-1'],
    codes: ['crash-loop', 'network-error'],
  },
  {
    name: 'the routers run and the canary fails',
    world: world(ingress({ availableReplicas: 2 }, canary)),
    causes: ['IngressController/openshift-ingress-operator/default'],
    code: 'network-error',
    advises: 'ports 80 and 443',
  },
  {
    name: 'the canary fails because the wildcard record cannot be written',
    world: world(
      ingress(
        { availableReplicas: 2 },
        canary,
        is('DNSReady=False FailedZones', 110, 'The record failed to provision in some zones'),
      ),
      make('ingress.operator.openshift.io/v1 DNSRecord openshift-ingress-operator/default-wildcard', {
        status: {
          zones: [
            {
              conditions: [
                is(
                  'Published=False ProviderError',
                  110,
                  'AccessDenied: not authorized to perform: route53:ChangeResourceRecordSets',
                ),
              ],
            },
          ],
        },
      }),
    ),
    causes: ['DNSRecord/openshift-ingress-operator/default-wildcard'],
    code: 'permission-denied',
    advises: 'Add route53:ChangeResourceRecordSets',
  },
  {
    name: 'the installer of a static Pod failed',
    world: world(
      staticPods({
        lastFailedRevision: 9,
        lastFailedRevisionErrors: ['installer: x509: certificate has expired or is not yet valid'],
      }),
    ),
    causes: ['Etcd/cluster'],
    code: 'certificate-error',
    mentions: ['revision 9 failed on cp-1'],
  },
  {
    name: 'an operator cannot change an immutable field of its DaemonSet',
    world: world(
      upgrading('dns'),
      operator(
        'dns',
        is(
          'Degraded=True ApplyFailed',
          100,
          'could not apply (apps/v1, Kind=DaemonSet) openshift-dns/resolver: DaemonSet.apps "resolver" is invalid: spec.selector: Invalid value: {}: field is immutable',
        ),
      ),
      workload('openshift-dns/resolver', { kind: 'DaemonSet' }),
    ),
    causes: ['DaemonSet/openshift-dns/resolver'],
    code: 'invalid-configuration',
  },
  { name: 'a node has been degraded for a minute of a longer update', world: degradedNode(1) },
  {
    name: 'it has been degraded for twenty minutes',
    world: degradedNode(20),
    causes: ['Node/a'],
    code: 'node-degraded',
  },
];

function claimed(free: number, ...more: ((claim: object) => object)[]) {
  const waits = is('Ready=False WaitingForIPAddress Info', 90);
  const { all, instance } = capi('VSphere', {
    machine: provisioning(90),
    instance: { age: 90, status: undefined, conditions: [waits] },
  });
  const poolRef = { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'InClusterIPPool', name: 'lan' };
  const claim = make('ipam.cluster.x-k8s.io/v1beta1 IPAddressClaim fleet/blue-m1-0-0', {
    age: 90,
    owner: instance,
    spec: { poolRef },
  });
  const addresses = make('ipam.cluster.x-k8s.io/v1alpha2 InClusterIPPool fleet/lan', {
    status: { ipAddresses: { free, total: 8 } },
  });
  return world(
    all,
    claim,
    addresses,
    provider('capv', 'infrastructure-vsphere'),
    more.map((part) => part(claim)),
  );
}

function classed(reason: string, message: string, ...others: object[]) {
  const cluster = {
    spec: { topology: { class: 'basic' } },
    conditions: [is('Ready=True'), is(`TopologyReconciled=False ${reason}`, 900, message)],
  };
  return world(capi('AWS', { cluster }).all, others);
}

function machinePool(minutes: number) {
  const { cluster, infra } = capi('AWS');
  const workers = make('cluster.x-k8s.io/v1beta1 MachinePool fleet/blue-a', {
    owner: cluster,
    spec: { clusterName: 'blue', providerIDList: ['aws:///a/i-1', 'aws:///a/i-2'] },
    conditions: [
      is('Ready=False WaitingForReplicasReady Info', minutes),
      is('InfrastructureReady=True'),
      is('ReplicasReady=False WaitingForReplicasReady Info', minutes),
    ],
  });
  return world(cluster, infra, workers);
}

export const CLUSTER_API_PARTS: Scenario[] = [
  {
    name: 'the address pool is full',
    world: claimed(0),
    causes: ['InClusterIPPool/fleet/lan'],
    code: 'quota-exceeded',
  },
  {
    name: 'the pool has addresses, and nothing answers the claim',
    world: claimed(3),
    causes: ['IPAddressClaim/fleet/blue-m1-0-0'],
    code: 'unanswered',
    advises: 'free addresses again',
  },
  {
    name: 'the pool has addresses again, and the claim was last tried when it had none',
    world: claimed(
      3,
      () => provider('capi-ipam-in-cluster', 'ipam-in-cluster'),
      (claim) =>
        log(
          'capi-ipam-in-cluster-system/capi-ipam-in-cluster-controller-manager-abc-1',
          ...failures(claim, 'no address available', 70),
        ),
    ),
    causes: ['IPAddressClaim/fleet/blue-m1-0-0'],
    code: 'quota-exceeded',
  },
  {
    name: "the ClusterClass's variables are not valid",
    world: classed(
      'ClusterClassNotReconciled Warning',
      'ClusterClass not reconciled. If this condition persists please check ClusterClass status.',
      make('cluster.x-k8s.io/v1beta1 ClusterClass fleet/basic', {
        conditions: [
          is('VariablesReconciled=False VariableDiscoveryFailed Error', 900, 'variable zone has two definitions'),
        ],
      }),
    ),
    causes: ['ClusterClass/fleet/basic'],
    code: 'invalid-configuration',
  },
  {
    name: 'the upgrade of some workers is deferred on purpose',
    world: classed(
      'MachineDeploymentsUpgradeDeferred Info',
      'MachineDeployment(s) a rollout and upgrade to version v1.33.0 deferred.',
    ),
  },
  {
    name: "a MachinePool's instances never joined",
    world: machinePool(60),
    causes: ['MachinePool/fleet/blue-a'],
    code: 'node-never-joined',
  },
  { name: "a MachinePool's instances are eight minutes old", world: machinePool(8) },
];

function rollout(finished: number, message: string, spec: object = {}) {
  const parent = make('example.com/v1 Rollout shop/spring', {
    age: 300,
    spec,
    conditions: [is('Ready=False Waiting', 290, message)],
  });
  const step = make('example.com/v1 Migration shop/spring-1', {
    age: 290,
    owner: parent,
    conditions: [is('Succeeded=True', finished)],
  });
  return world(parent, step);
}

function subnet(spec: object) {
  return world(
    make('example.com/v1 Subnet shop/inner', {
      age: 90,
      spec,
      conditions: [is('Ready=False Waiting', 90, 'waiting for main to be ready')],
    }),
    make('example.com/v1 Network shop/main', {
      age: 90,
      conditions: [is('Ready=False CreateFailed', 90, 'quota exceeded for networks')],
    }),
  );
}

function subscribed(conditions: object[], status: object, ...others: object[]) {
  const spec = { source: 'vendor', sourceNamespace: 'olm' };
  return world(make('operators.coreos.com/v1alpha1 Subscription tools/mesh', { spec, status, conditions }), others);
}

export const ANY_SYSTEM: Scenario[] = [
  {
    name: 'a parent still waits for a child that finished hours ago',
    world: rollout(200, 'waiting for migration spring-1'),
    causes: ['Rollout/shop/spring'],
    code: 'status-stale',
    mentions: ['work is done'],
  },
  {
    name: 'the parent waits for something else',
    world: rollout(200, 'waiting for approval'),
    causes: ['Rollout/shop/spring'],
    code: 'cause-unknown',
  },
  {
    name: 'the parent has yet to make its other children',
    world: rollout(200, 'waiting for migrations', { replicas: 3 }),
    causes: ['Rollout/shop/spring'],
    code: 'cause-unknown',
  },
  ...[{ networkRef: { name: 'main' } }, { networkName: 'main' }, { parts: [{ networkIdRef: { name: 'main' } }] }].map(
    (spec) => ({
      name: `a reference has only a name, as in ${JSON.stringify(spec)}`,
      world: subnet(spec),
      causes: ['Network/shop/main'],
      code: 'quota-exceeded',
    }),
  ),
  {
    name: 'OLM cannot resolve for an orphaned ClusterServiceVersion',
    world: subscribed(
      [
        is(
          'ResolutionFailed=True ConstraintsNotSatisfiable',
          90,
          'constraints not satisfiable: clusterserviceversion mesh.v2 exists and is not referenced by a subscription',
        ),
      ],
      {},
    ),
    causes: ['Subscription/tools/mesh'],
    code: 'invalid-configuration',
    advises: 'does not adopt mesh.v2',
  },
  {
    name: "a catalog's Pod cannot pull its image",
    world: subscribed(
      [
        is(
          'ResolutionFailed=True ErrorPreventedResolution',
          90,
          'error using catalogsource olm/vendor: connection refused',
        ),
      ],
      {},
      make('operators.coreos.com/v1alpha1 CatalogSource olm/vendor', {
        status: { connectionState: { lastObservedState: 'TRANSIENT_FAILURE' } },
      }),
      pod('olm/vendor-x', {
        labels: { 'olm.catalogSource': 'vendor' },
        ...waiting('ImagePullBackOff', 'Back-off pulling image'),
      }),
    ),
    causes: ['Pod/olm/vendor-x'],
    code: 'image-pull-failed',
  },
];
