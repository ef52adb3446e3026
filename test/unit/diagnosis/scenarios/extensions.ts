import {
  capi,
  clusterVersion,
  hosted,
  leaving,
  managedCluster,
  openshiftMachine,
  operator,
  provider,
  provisioning,
  proxy,
} from './clusters';
import { crashing, failures, is, klog, log, make, service, terminating, workload, world, type Scenario } from './parts';

const metrics = (minutes: number) =>
  make('apiregistration.k8s.io/v1 APIService v1beta1.metrics.k8s.io', {
    spec: { group: 'metrics.k8s.io', version: 'v1beta1', service: { namespace: 'kube-system', name: 'metrics' } },
    conditions: [
      is(
        'Available=False MissingEndpoints',
        minutes,
        'endpoints for service/metrics in "kube-system" have no addresses',
      ),
    ],
  });
const undiscovered = terminating(
  'shop',
  70,
  '',
  is(
    'NamespaceDeletionDiscoveryFailure=True DiscoveryFailed',
    70,
    'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request',
  ),
);
const webhook = (failurePolicy = 'Fail') =>
  make('admissionregistration.k8s.io/v1 MutatingWebhookConfiguration guard', {
    webhooks: [
      {
        name: 'mutate.guard.example',
        failurePolicy,
        clientConfig: { service: { namespace: 'guard', name: 'guard-svc' } },
        rules: [{ apiGroups: ['*'], resources: ['*'], operations: ['UPDATE'] }],
      },
    ],
  });
const refusal = (why: string) =>
  `Internal error occurred: failed calling webhook "mutate.guard.example": failed to call webhook: Post "https://guard-svc.guard.svc:443/mutate?timeout=10s": ${why}`;
const held = capi('GCP', { machine: leaving(80, 'machine.cluster.x-k8s.io') });
const refused = (why: string) => [
  held.all,
  webhook(),
  service('guard/guard-svc', 'guard'),
  provider('capi', 'cluster-api'),
  log('capi-system/capi-controller-manager-abc-1', ...failures(held.machine, refusal(why))),
];

export const EXTENSIONS: Scenario[] = [
  {
    name: 'the server behind an APIService crashes',
    world: world(
      undiscovered,
      metrics(500),
      service('kube-system/metrics', 'metrics-server'),
      workload('kube-system/metrics-server', { pod: crashing() }),
    ),
    causes: ['Pod/kube-system/metrics-server-abc-1'],
    code: 'crash-loop',
    mentions: ['metrics.k8s.io'],
  },
  { name: 'an APIService has been without endpoints for two minutes', world: world(metrics(2)) },
  {
    name: "a webhook's certificate has expired",
    world: world(
      refused('tls: failed to verify certificate: x509: certificate has expired or is not yet valid'),
      workload('guard/guard'),
    ),
    causes: ['MutatingWebhookConfiguration/guard'],
    code: 'webhook-failing',
    mentions: ['expired'],
  },
  {
    name: "a webhook's server is scaled to zero",
    world: world(refused('no endpoints available for service "guard-svc"'), workload('guard/guard', { replicas: 0 })),
    causes: ['Deployment/guard/guard'],
    code: 'scaled-to-zero',
    mentions: ['mutate.guard.example'],
  },
  {
    name: 'a conversion webhook outlived its Service',
    world: world(
      terminating(
        'shop',
        300,
        '',
        is(
          'NamespaceDeletionContentFailure=True ContentDeletionFailed',
          300,
          'Failed to delete all resource types, 1 remaining: conversion webhook for tekton.dev/v1beta1, Kind=Pipeline failed: Post "https://hook.tekton.svc:443/convert?timeout=30s": service "hook" not found',
        ),
      ),
      make('apiextensions.k8s.io/v1 CustomResourceDefinition pipelines.tekton.dev', {
        spec: {
          conversion: {
            strategy: 'Webhook',
            webhook: { clientConfig: { service: { namespace: 'tekton', name: 'hook' } } },
          },
        },
      }),
    ),
    causes: ['CustomResourceDefinition/pipelines.tekton.dev'],
    code: 'webhook-failing',
  },
  {
    name: "a dead webhook stops an operand's Pods from being made",
    world: world(
      clusterVersion(),
      webhook(),
      operator(
        'console',
        is(
          'Available=False Deployment_InsufficientReplicas',
          60,
          'DeploymentAvailable: 0 replicas available for console deployment',
        ),
      ),
      workload('openshift-console/console', {
        status: {},
        conditions: [
          is('Available=False', 60),
          is('ReplicaFailure=True FailedCreate', 60, refusal('service "guard-svc" not found')),
        ],
      }).slice(0, 1),
    ),
    causes: ['MutatingWebhookConfiguration/guard'],
    code: 'webhook-failing',
  },
  { name: 'a dead webhook fails open', world: world(capi('GCP').all, webhook('Ignore')) },
];

const TIMEOUT = 'Post "https://compute.googleapis.com/compute/v1/instances": dial tcp 203.0.113.9:443: i/o timeout';
function calling(error: string, { env = [] as string[][], minutes = 2, settings = {} } = {}) {
  const machine = openshiftMachine('w1', {
    age: minutes + 30,
    status: { phase: minutes > 100 ? 'Running' : 'Provisioning' },
  });
  const template = { env: env.map(([name, value]) => ({ name, value })) };
  const lines = [minutes + 5, minutes].map((time) => klog(time, `w1: failed to check if machine exists: ${error}`));
  return world(
    clusterVersion(),
    proxy(settings),
    machine,
    workload('openshift-machine-api/machine-api-controllers', { template }),
    log('openshift-machine-api/machine-api-controllers-abc-1', ...lines),
  );
}
const PROXIED = [['HTTPS_PROXY', 'http://squid.corp.example:3128']];
const CONTROLLERS = 'Deployment/openshift-machine-api/machine-api-controllers';
const vsphere = capi('VSphere', {
  machine: provisioning(40),
  instance: {
    age: 40,
    conditions: [
      is(
        'Ready=False VCenterUnreachable Error',
        40,
        'Post "https://vcenter.corp.example/sdk": tls: failed to verify certificate: x509: certificate signed by unknown authority',
      ),
    ],
  },
});
const noRecord = (minutes: number) => {
  const conditions = [
    is('Available=False', minutes),
    is(
      'ExternalDNSReachable=False ExternalDNSHostNotReachable',
      minutes,
      'lookup api-teal.example.com on 172.30.0.10:53: no such host',
    ),
  ];
  return world(hosted({ installing: minutes, cluster: { conditions }, controlPlane: { conditions } }).all);
};

export const NETWORKS: Scenario[] = [
  {
    name: 'the Machine API controller lacks the proxy',
    world: calling(TIMEOUT),
    causes: [CONTROLLERS],
    code: 'proxy-missing',
    mentions: ['compute.googleapis.com', 'i/o timeout'],
  },
  ...['dial tcp 203.0.113.9:443: i/o timeout', TIMEOUT.replace(/dial.*/, '(Client.Timeout exceeded)')].map((error) => ({
    name: `a controller that lacks the proxy says only ${error}`,
    world: calling(error),
    causes: [CONTROLLERS],
    code: 'proxy-missing',
  })),
  {
    name: 'a controller that lacks the proxy cannot reach a private address',
    world: calling('dial tcp 10.0.3.9:443: i/o timeout'),
    causes: ['Machine/openshift-machine-api/w1'],
    code: 'network-error',
  },
  {
    name: "the cluster's noProxy matches the cloud",
    world: calling(TIMEOUT, { env: PROXIED, settings: { noProxy: '.googleapis.com' } }),
    causes: ['Proxy/cluster'],
    code: 'proxy-bypassed',
    mentions: ['noProxy'],
  },
  {
    name: "the controller's own NO_PROXY matches the cloud",
    world: calling(TIMEOUT, { env: [...PROXIED, ['no_proxy', 'googleapis.com']] }),
    causes: [CONTROLLERS],
    code: 'proxy-bypassed',
  },
  {
    name: 'the proxy is unreachable',
    world: calling(TIMEOUT.replace('dial', 'proxyconnect tcp: dial'), { env: PROXIED }),
    causes: ['Proxy/cluster'],
    code: 'proxy-unreachable',
    mentions: ['proxyconnect'],
  },
  {
    name: "the controller does not trust the proxy's CA",
    world: calling(TIMEOUT.replace(/dial.*/, 'x509: certificate signed by unknown authority'), {
      env: PROXIED,
      settings: { trustedCA: { name: 'corp-ca' } },
    }),
    causes: [CONTROLLERS],
    code: 'certificate-error',
  },
  { name: 'a controller with no proxy timed out days ago', world: calling(TIMEOUT, { minutes: 4000 }) },
  {
    name: "vCenter's certificate is not trusted",
    world: world(vsphere.all),
    causes: ['VSphereMachine/fleet/blue-m1'],
    code: 'certificate-error',
    mentions: ['unknown authority'],
  },
  {
    name: "a hosted API server's name never resolves",
    world: noRecord(70),
    causes: ['HostedControlPlane/clusters-teal/teal'],
    code: 'dns-error',
    mentions: ['api-teal.example.com'],
  },
  { name: "a new hosted API server's name does not resolve yet", world: noRecord(8) },
  {
    name: "a hosted klusterlet does not trust the hub's new certificate",
    world: world(
      managedCluster(
        'edge',
        is(
          'ManagedClusterConditionAvailable=Unknown ManagedClusterLeaseUpdateStopped',
          300,
          'Registration agent stopped updating its lease.',
        ),
        { annotations: { 'import.open-cluster-management.io/hosting-cluster-name': 'local-cluster' } },
      ),
      ['search', 'policy'].map((name) =>
        make(`addon.open-cluster-management.io/v1alpha1 ManagedClusterAddOn edge/${name}`, {
          conditions: [is('Available=Unknown', 300)],
        }),
      ),
      workload('klusterlet-edge/klusterlet-agent'),
      log(
        'klusterlet-edge/klusterlet-agent-abc-1',
        ...[3, 1].map((time) =>
          klog(
            time,
            'unable to update lease: Put "https://api.hub.example:6443/apis": x509: certificate signed by unknown authority',
          ),
        ),
      ),
    ),
    causes: ['Pod/klusterlet-edge/klusterlet-agent-abc-1'],
    code: 'certificate-error',
  },
];
