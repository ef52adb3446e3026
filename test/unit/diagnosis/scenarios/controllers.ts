import {
  capi,
  clusterVersion,
  hosted,
  hostedWorkers,
  leaving,
  managedCluster,
  operator,
  provider,
  provisioning,
} from './clusters';
import {
  ago,
  crashing,
  failures,
  is,
  klog,
  log,
  make,
  terminating,
  waiting,
  workload,
  world,
  type Scenario,
} from './parts';

const topic = (deleted: number) =>
  make('kafka.strimzi.io/v1beta2 KafkaTopic shop/orders', { deleted, finalizers: ['strimzi.io/topic-operator'] });
const shop = (minutes: number) => [terminating('shop', minutes, 'kafkatopics.kafka.strimzi.io'), topic(minutes)];
const bystander = workload('billing/invoice-operator', { pod: crashing() });
const azure = capi('Azure', {
  machine: leaving(90, 'machine.cluster.x-k8s.io'),
  instance: leaving(88, 'azuremachine.infrastructure.cluster.x-k8s.io'),
});
const silent = (age: number) =>
  capi('Nutanix', { machine: provisioning(age), instance: { age, status: undefined } }).all;
const bucket = make('s3.aws.upbound.io/v1beta1 Bucket data/archive', {
  deleted: 300,
  finalizers: ['finalizer.managedresource.crossplane.io'],
});
const ring = ['left', 'right'].map((name) =>
  make(`demo.example.com/v1 Link loop/${name}`, { deleted: 100, finalizers: ['foregroundDeletion'] }),
);
ring.forEach(
  (link, index) =>
    (link.metadata.ownerReferences = [{ apiVersion: link.apiVersion, kind: 'Link', name: index ? 'left' : 'right' }]),
);
const parent = make('apps/v1 Deployment shop/web', { deleted: 200, finalizers: ['foregroundDeletion'] });
const replicaSet = make('apps/v1 ReplicaSet shop/web-abc', {
  deleted: 200,
  finalizers: ['foregroundDeletion'],
  owner: parent,
});
const hostedDeletion = hosted({
  cluster: leaving(200, 'hypershift.openshift.io/finalizer'),
  pool: leaving(200, 'hypershift.openshift.io/finalizer'),
});

export const CONTROLLERS: Scenario[] = [
  {
    name: 'the operator of an unknown kind is scaled to zero, beside another that crashes',
    world: world(shop(200), workload('streams/strimzi-cluster-operator', { replicas: 0 }), bystander),
    causes: ['Deployment/streams/strimzi-cluster-operator'],
    code: 'scaled-to-zero',
    mentions: ['strimzi.io/topic-operator', 'zero'],
  },
  {
    name: 'the operator of an unknown kind is gone, and an unrelated one crashes',
    world: world(shop(200), bystander),
    causes: ['KafkaTopic/shop/orders'],
    codes: ['controller-gone', 'finalizer-held'],
    mentions: ['strimzi.io/topic-operator'],
  },
  {
    name: "the operator runs, and another of its product's Deployments crashes",
    world: world(
      shop(200),
      workload('streams/strimzi-cluster-operator'),
      workload('streams/strimzi-entity', { pod: crashing() }),
    ),
    causes: ['Pod/streams/strimzi-entity-abc-1'],
    code: 'crash-loop',
  },
  {
    name: "the controller of a ManagedCluster's last finalizer crashes",
    world: world(
      managedCluster('edge', undefined, leaving(200, 'managedclusterinfo.finalizers.open-cluster-management.io')),
      workload('multicluster-engine/ocm-controller', { pod: crashing() }),
    ),
    causes: ['Pod/multicluster-engine/ocm-controller-abc-1'],
    code: 'crash-loop',
  },
  {
    name: 'an object waits for a dependent that it names, whose error is in a capnslog log',
    world: world(
      terminating('store', 200, 'cephclusters.ceph.rook.io has 1 resource instances, cephblockpools.ceph.rook.io'),
      make('ceph.rook.io/v1 CephCluster store/main', {
        ...leaving(200, 'cephcluster.ceph.rook.io'),
        conditions: [is('DeletionIsBlocked=True ObjectHasDependents', 200, 'remove first: CephBlockPool: [fast]')],
      }),
      make('ceph.rook.io/v1 CephBlockPool store/fast', leaving(200, 'cephblockpool.ceph.rook.io')),
      workload('rook/rook-ceph-operator'),
      log(
        'rook/rook-ceph-operator-abc-1',
        ...[20, 3].map((time) => `${ago(time)} E | pool: CephBlockPool "store/fast" contains 3 images`),
      ),
    ),
    causes: ['CephBlockPool/store/fast'],
    code: 'dependency-in-use',
    mentions: ['3 images'],
  },
  {
    name: 'a namespace has been terminating for two minutes',
    world: world(shop(2), workload('streams/strimzi-cluster-operator')),
  },
  {
    name: 'an Azure provider crashes, so its machine keeps its finalizer',
    world: world(
      azure.all,
      provider('capz', 'infrastructure-azure', { pod: crashing() }),
      log(
        'capz-system/capz-controller-manager-abc-1',
        klog(1, '"problem running manager" err="unknown flag: --metrics-bind-addr"'),
      ),
    ),
    causes: ['Pod/capz-system/capz-controller-manager-abc-1'],
    code: 'crash-loop',
    mentions: ['unknown flag', 'azuremachine.infrastructure'],
  },
  {
    name: 'a machine has no status because its provider cannot start',
    world: world(
      silent(45),
      provider('capx', 'infrastructure-nutanix', {
        pod: waiting('CreateContainerConfigError', 'secret "prism-login" not found'),
      }),
    ),
    causes: ['Pod/capx-system/capx-controller-manager-abc-1'],
    code: 'reference-missing',
    mentions: ['prism-login'],
  },
  {
    name: 'a machine has no status because its provider may not list its kind',
    world: world(
      silent(70),
      provider('capx', 'infrastructure-nutanix'),
      log(
        'capx-system/capx-controller-manager-abc-1',
        ...[2, 1].map((time) =>
          klog(
            time,
            'failed to list *v1beta1.NutanixMachine: nutanixmachines is forbidden: User "capx" cannot list resource',
          ),
        ),
      ),
    ),
    causes: ['Pod/capx-system/capx-controller-manager-abc-1'],
    code: 'permission-denied',
  },
  {
    name: 'a new machine waits on a provider that restarted once long ago',
    world: world(
      silent(7),
      provider('capx', 'infrastructure-nutanix', {
        pod: { container: { restartCount: 9, lastState: { terminated: { exitCode: 1, finishedAt: ago(900) } } } },
      }),
    ),
  },
  {
    name: 'a controller with an unrelated name logs why it keeps its finalizer',
    world: world(
      terminating('data', 300, 'buckets.s3.aws.upbound.io'),
      bucket,
      workload('infra/storage-manager'),
      log(
        'infra/storage-manager-abc-1',
        ...failures(bucket, 'deleting S3 Bucket: BucketNotEmpty: The bucket you tried to delete is not empty'),
      ),
    ),
    causes: ['Bucket/data/archive'],
    code: 'dependency-in-use',
    mentions: ['BucketNotEmpty', 'managedresource.crossplane.io'],
  },
  {
    name: "a hosted cluster's provider was deleted before its machines",
    world: world(
      hostedDeletion.all,
      hostedWorkers('AWS', {
        set: leaving(200, 'cluster.x-k8s.io/machinedeployment'),
        machine: leaving(200, 'machine.cluster.x-k8s.io'),
        instance: leaving(199, 'awsmachine.infrastructure.cluster.x-k8s.io'),
      }).all,
      workload('clusters-teal/cluster-api'),
      workload('hypershift/operator'),
    ),
    causes: ['AWSMachine/clusters-teal/teal-m1'],
    codes: ['controller-gone', 'finalizer-held'],
    mentions: ['awsmachine.infrastructure', 'capi-provider'],
  },
  {
    name: 'the HyperShift operator is scaled to zero under a deleting cluster',
    world: world(
      hosted({ cluster: leaving(100, 'hypershift.openshift.io/finalizer') }).all,
      workload('hypershift/operator', { replicas: 0 }),
    ),
    causes: ['Deployment/hypershift/operator'],
    code: 'scaled-to-zero',
  },
  {
    name: 'a hosted API server crashes, and everything after it crashes for want of it',
    world: world(
      hosted({
        installing: 50,
        cluster: { conditions: [is('Available=False', 50)] },
        controlPlane: { conditions: [is('Available=False', 50)] },
        pool: { conditions: [is('Ready=False', 50)] },
      }).all,
      ['kube-apiserver', 'capi-provider', 'catalog-operator'].map((name) =>
        workload(`clusters-teal/${name}`, { pod: { ...crashing(), age: 48 } }),
      ),
      log(
        'clusters-teal/kube-apiserver-abc-1',
        klog(1, '"command failed" err="error while parsing file: audit policy has no rules"'),
      ),
      log(
        'clusters-teal/capi-provider-abc-1',
        klog(1, '"unable to start" err="dial tcp 172.30.0.9:6443: connect: connection refused"'),
      ),
    ),
    causes: ['Pod/clusters-teal/kube-apiserver-abc-1'],
    code: 'crash-loop',
    mentions: ['audit policy'],
  },
  {
    name: 'an upgrade waits on an operator that looks healthy and cannot pull its image',
    world: world(
      clusterVersion({ upgrading: 100, waitsOn: 'dns over 30 minutes which is longer than expected' }),
      operator('dns'),
      workload('openshift-dns/dns-operator', {
        pod: { ...waiting('ImagePullBackOff', 'Back-off pulling image'), age: 60 },
      }),
    ),
    causes: ['Pod/openshift-dns/dns-operator-abc-1'],
    code: 'image-pull-failed',
  },
  {
    name: 'a healthy cluster runs an application that crashes',
    world: world(clusterVersion(), operator('dns'), bystander),
  },
  {
    name: 'foreground deletion waits on a Pod with a foreign finalizer',
    world: world(
      parent,
      replicaSet,
      make('v1 Pod shop/web-abc-1', { deleted: 200, finalizers: ['mesh.acme.io/drain'], owner: replicaSet }),
    ),
    causes: ['Pod/shop/web-abc-1'],
    codes: ['controller-gone', 'finalizer-held'],
    mentions: ['mesh.acme.io/drain'],
  },
  {
    name: 'two objects own each other',
    world: world(terminating('loop', 100, 'links.demo.example.com'), ring),
    causes: ['Link/loop/left', 'Link/loop/right'],
    code: 'deadlock',
    mentions: ['left.*right|right.*left'],
  },
];
