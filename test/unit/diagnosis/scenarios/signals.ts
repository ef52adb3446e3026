import { capi, clusterVersion, hosted, leaving, provider, provisioning, proxy } from './clusters';
import {
  ago,
  failures,
  is,
  klog,
  log,
  make,
  node,
  terminating,
  warning,
  workload,
  world,
  type Scenario,
} from './parts';

const MANAGER = 'capa-system/capa-controller-manager';
const INSTANCE = 'AWSMachine/fleet/blue-m1';
const capa = (template = {}) => provider('capa', 'infrastructure-aws', { template });
const pending = (age: number) => capi('AWS', { machine: provisioning(age), instance: { age, status: undefined } });
const said = (...lines: string[]) => log(`${MANAGER}-abc-1`, ...lines);

function shortSet(minutes: number, observedGeneration = 2) {
  const set = make('machine.openshift.io/v1beta1 MachineSet openshift-machine-api/w', {
    generation: 2,
    spec: { replicas: 2 },
    status: { replicas: 0, observedGeneration },
  });
  set.metadata.managedFields = [{ manager: 'kubectl', time: ago(minutes), fieldsV1: { 'f:spec': {} } }];
  return world(clusterVersion(), set, workload('openshift-machine-api/machine-api-controllers'));
}

export const SILENCES: Scenario[] = [
  {
    name: 'a Machine stays Pending, its provider lacks the proxy, and no log was collected',
    world: world(pending(20).all, proxy(), capa()),
    causes: [`Deployment/${MANAGER}`],
    code: 'proxy-missing',
    mentions: ['probably'],
  },
  { name: 'such a Machine is eight minutes old', world: world(pending(8).all, proxy(), capa()) },
  {
    name: 'the provider of such a Machine logs no error',
    world: world(pending(20).all, proxy(), capa(), said(klog(1, 'Creating instance', 'I'))),
  },
  {
    name: 'a MachineSet has made no Machines for an hour',
    world: shortSet(60),
    causes: ['MachineSet/openshift-machine-api/w'],
    code: 'cause-unknown',
    mentions: ['0 of 2'],
  },
  { name: 'a MachineSet was scaled a minute ago', world: shortSet(1) },
  {
    name: 'a provider watches another namespace',
    world: world(pending(90).all, capa({ args: ['--namespace=prod'] })),
    causes: [`Deployment/${MANAGER}`],
    code: 'invalid-configuration',
    mentions: ['--namespace=prod'],
  },
  {
    name: 'a terminating namespace held the credentials, and no log was collected',
    world: world(
      terminating('fleet', 90, 'openstackservers.infrastructure.cluster.x-k8s.io'),
      make('infrastructure.cluster.x-k8s.io/v1alpha1 OpenStackServer fleet/s1', {
        ...leaving(90, 'openstackserver.infrastructure.cluster.x-k8s.io'),
        spec: { identityRef: { name: 'clouds' } },
      }),
      provider('capo', 'infrastructure-openstack'),
    ),
    causes: ['OpenStackServer/fleet/s1'],
    code: 'reference-missing',
    mentions: ['Secret clouds'],
  },
  {
    name: 'no provider is installed for a machine',
    world: world(pending(90).all),
    causes: [INSTANCE],
    codes: ['controller-gone', 'cause-unknown'],
  },
];

const late = pending(120);
const going = capi('AWS', {
  machine: leaving(20, 'machine.cluster.x-k8s.io'),
  instance: leaving(20, 'awsmachine.infrastructure.cluster.x-k8s.io'),
});
const tries = (object: object, error: string, ...minutes: number[]) =>
  minutes.flatMap((time) => failures(object, error, time).slice(1));
const repeated = (text: string, ...minutes: number[]) => minutes.map((time) => klog(time, text));

const router = make('v1 Service clusters-teal/router', { age: 90, spec: { type: 'LoadBalancer' }, status: {} });
const unavailable = { conditions: [is('Available=False', 90)] };

export const DISTRACTIONS: Scenario[] = [
  {
    name: 'a control plane does not say that it lacks an address, and its load balancer is over quota',
    world: world(
      hosted({ installing: 90, cluster: unavailable, controlPlane: unavailable }).all,
      router,
      warning(router, 'SyncLoadBalancerFailed', 'TooManyLoadBalancers: Exceeded quota'),
    ),
    causes: ['Service/clusters-teal/router'],
    code: 'quota-exceeded',
  },
  {
    name: 'a deletion fails for one resource, and has since succeeded for another',
    world: world(
      going.all,
      capa(),
      said(...failures(going.instance, 'AccessDenied')),
      warning(going.instance, 'SuccessfulDeleteSecret', 'Deleted', { last: 1, count: 1, type: 'Normal' }),
    ),
    causes: [INSTANCE],
    code: 'permission-denied',
  },
  {
    name: 'a burst of clear errors has passed, and a vague one lasts',
    world: world(
      late.all,
      capa(),
      said(...tries(late.instance, 'Unauthorized', 25, 24), ...failures(late.instance, 'blocked by the tag policy')),
    ),
    causes: [INSTANCE],
    code: 'controller-error',
  },
  {
    name: 'a burst of errors has passed in a deletion that is still in time',
    world: world(going.all, capa(), said(...tries(going.instance, 'Unauthorized', 18, 17))),
  },
  {
    name: 'etcd timed out twice in a deletion that is still in time',
    world: world(going.all, capa(), said(...failures(going.instance, 'etcdserver: request timed out'))),
  },
  {
    name: "a provider's own error lasts to the end of a log that is 50 minutes old",
    world: world(late.all, capa(), said(...repeated('leases "capa" is forbidden', 100, 75, 50))),
    causes: [`Pod/${MANAGER}-abc-1`],
    code: 'permission-denied',
  },
  {
    name: 'a provider keeps failing to report its usage, and goes on reconciling',
    world: world(
      late.all,
      capa(),
      said(
        ...repeated('usage report: x509: certificate signed by unknown authority', 60, 30, 2),
        klog(1, '"Reconciling" controllerKind="AWSCluster" AWSCluster="fleet/blue"', 'I'),
      ),
    ),
    causes: [INSTANCE],
    code: 'cause-unknown',
  },
];

const QUOTA = 'VcpuLimitExceeded: no more vCPUs';
const created = (last: number, count = 1) =>
  warning(late.instance, 'SuccessfulCreate', 'Created', { last, count, type: 'Normal' });
const drained = capi('AWS', {
  machine: leaving(25, 'machine.cluster.x-k8s.io'),
  instance: leaving(2, 'awsmachine.infrastructure.cluster.x-k8s.io'),
});
const booted = (minutes: number) =>
  capi('AWS', {
    machine: { age: 200, status: { phase: 'Provisioned' }, conditions: [is('InfrastructureReady=True', minutes)] },
  }).all;

export const RECOVERIES: Scenario[] = [
  {
    name: 'an instance has just been created, after two hours over quota',
    world: world(late.all, capa(), said(...failures(late.instance, QUOTA, 5)), created(2)),
  },
  {
    name: 'a quota error goes on after a success',
    world: world(late.all, capa(), said(...failures(late.instance, QUOTA, 2)), created(5)),
    causes: [INSTANCE],
    code: 'quota-exceeded',
  },
  {
    name: 'a success is reported again and again beside a quota error',
    world: world(late.all, capa(), said(...failures(late.instance, QUOTA, 5)), created(2, 30)),
    causes: [INSTANCE],
    code: 'quota-exceeded',
  },
  {
    name: 'a budget held a drain until the instance began to go',
    world: world(drained.all, capa(), warning(drained.machine, 'FailedDrainNode', 'disruption budget', { last: 4 })),
  },
  {
    name: 'the Node of a Machine whose instance has begun to go is unreachable',
    world: world(
      drained.all,
      capa(),
      node('blue-node', {
        annotations: { 'cluster.x-k8s.io/cluster-namespace': 'fleet', 'cluster.x-k8s.io/machine': 'blue-m1' },
        conditions: [is('Ready=Unknown', 200)],
      }),
    ),
  },
  { name: 'an old Machine got its instance a minute ago', world: world(booted(1)) },
  {
    name: 'an old Machine got its instance an hour ago',
    world: world(booted(60)),
    causes: ['Machine/fleet/blue-m1'],
    code: 'node-never-joined',
  },
];
