import {
  capi,
  clusterDeployment,
  clusterVersion,
  hosted,
  hostedWorkers,
  leaving,
  managedCluster,
  openshiftMachine,
  operator,
  provider,
  provisioning,
} from './clusters';
import {
  ago,
  failures,
  is,
  klog,
  log,
  make,
  pod,
  terminating,
  unplaced,
  warning,
  workload,
  world,
  type Scenario,
} from './parts';

const pending = (platform: string, age: number, instance: object = {}) =>
  capi(platform, { machine: provisioning(age), instance: { age, status: { ready: false }, ...instance } });
const gcp = pending('GCP', 35);
const vsphere = pending('VSphere', 50);
const hetzner = pending('HCloud', 30);
const booting = pending('AWS', 14);
const metal = pending('Metal3', 80, { annotations: { 'metal3.io/BareMetalHost': 'fleet/rack-4' } });

function azureDeletion(minutes: number, error: string) {
  const { cluster, infra } = capi('Azure', {
    cluster: leaving(minutes, 'cluster.cluster.x-k8s.io'),
    infra: {
      ...leaving(minutes, 'azurecluster.infrastructure.cluster.x-k8s.io'),
      spec: { identityRef: { kind: 'AzureClusterIdentity', name: 'team-login' } },
    },
  });
  return world(
    cluster,
    infra,
    provider('capz', 'infrastructure-azure'),
    error ? log('capz-system/capz-controller-manager-abc-1', ...failures(infra, error, 1)) : [],
  );
}
const SUBNET_IN_USE =
  'failed to delete subnet: InUseSubnetCannotBeDeleted: Subnet nodes is in use by /networkInterfaces/jump-nic';

function uninstall(minutes: number, message: string) {
  const deployment = clusterDeployment(leaving(minutes, 'hive.openshift.io/deprovision'));
  const run = make('hive.openshift.io/v1 ClusterDeprovision rust/rust', { age: minutes, owner: deployment });
  const job = make('batch/v1 Job rust/rust-uninstall', { age: minutes, owner: run, status: { active: 1 } });
  const lines = [2, 1].map((time) => `time="${ago(time)}" level=debug msg=${JSON.stringify(message)}`);
  return world(
    deployment,
    run,
    job,
    pod('rust/rust-uninstall-x', { age: minutes, owner: job }),
    log('rust/rust-uninstall-x', ...lines),
  );
}
const NETWORK_IN_USE =
  "Networks: failed to delete network rust-network: googleapi: Error 400: The network resource is already being used by 'firewalls/k8s-fw', resourceInUseByAnotherResource";

const failedInstall = clusterDeployment({
  age: 150,
  spec: {},
  conditions: [
    is('ProvisionFailed=True AWSVPCLimitExceeded', 100, 'AWS VPC limit exceeded'),
    is('ProvisionStopped=True InstallAttemptsLimitReached', 99, 'Install attempts limit reached'),
  ],
});
const failedWorker = (name: string) =>
  openshiftMachine(name, {
    age: 50,
    status: {
      phase: 'Failed',
      errorMessage:
        'error launching instance: Your requested instance type (m7i.large) is not supported in your requested Availability Zone (us-east-1e)',
    },
  });
const badInstall = (...conditions: object[]) =>
  hosted({
    installing: 30,
    cluster: { conditions: [is('Available=False', 30), ...conditions] },
    pool: { conditions: [is('Ready=False', 30)] },
  });
const orphans = hostedWorkers('AWS', {
  machine: leaving(180, 'machine.cluster.x-k8s.io'),
  instance: leaving(180, 'awsmachine.infrastructure.cluster.x-k8s.io'),
  set: leaving(180, 'cluster.x-k8s.io/machinedeployment'),
});
const balancer = make('v1 Service shop/front', {
  deleted: 90,
  finalizers: ['service.kubernetes.io/load-balancer-cleanup'],
});

export const CLOUD_REFUSALS: Scenario[] = [
  {
    name: 'only the log of a GCP provider says that a quota is used up',
    world: world(
      gcp.all,
      provider('capg', 'infrastructure-gcp'),
      log(
        'capg-system/capg-controller-manager-abc-1',
        ...failures(
          gcp.instance,
          "googleapi: Error 403: Quota 'N2_CPUS' exceeded. Limit: 24.0 in region europe-west4., forbidden",
        ),
      ),
    ),
    causes: ['GCPMachine/fleet/blue-m1'],
    code: 'quota-exceeded',
    mentions: ['N2_CPUS'],
  },
  {
    name: 'only an event says why a server is not made, in words that no pattern knows',
    world: world(hetzner.all, warning(hetzner.instance, 'FailedCreateServer', 'server type cx11 has been retired')),
    causes: ['HCloudMachine/fleet/blue-m1'],
    code: 'controller-error',
    mentions: ['retired'],
  },
  {
    name: 'a vSphere template does not exist',
    world: world(
      vsphere.all,
      make('infrastructure.cluster.x-k8s.io/v1beta1 VSphereVM fleet/blue-m1', {
        age: 50,
        owner: vsphere.instance,
        conditions: [
          is(
            'Ready=False CloningFailed Warning',
            49,
            'unable to find template by name "ubuntu-2404": vm \'ubuntu-2404\' not found',
          ),
        ],
      }),
    ),
    causes: ['VSphereVM/fleet/blue-m1'],
    code: 'invalid-configuration',
    mentions: ['ubuntu-2404'],
  },
  {
    name: 'a bare metal host cannot be provisioned',
    world: world(
      metal.all,
      make('metal3.io/v1alpha1 BareMetalHost fleet/rack-4', {
        status: { errorMessage: 'Image provisioning failed: checksum does not match' },
      }),
    ),
    causes: ['BareMetalHost/fleet/rack-4'],
    code: 'controller-error',
    mentions: ['checksum'],
  },
  {
    name: 'a bare metal host is half an hour into provisioning',
    world: world(pending('Metal3', 30).all, provider('capm3', 'infrastructure-metal3')),
  },
  {
    name: 'an instance boots after a capacity error that has cleared',
    world: world(
      booting.all,
      warning(booting.instance, 'FailedCreate', 'InsufficientInstanceCapacity', { last: 6 }),
      warning(booting.instance, 'SuccessfulCreate', 'Created instance', { last: 3, type: 'Normal' }),
    ),
  },
  {
    name: 'an Azure subnet has been in use for hours',
    world: azureDeletion(200, SUBNET_IN_USE),
    causes: ['AzureCluster/fleet/blue'],
    code: 'dependency-in-use',
    mentions: ['jump-nic'],
  },
  { name: 'an Azure subnet is still in use twelve minutes into a deletion', world: azureDeletion(12, SUBNET_IN_USE) },
  {
    name: 'a GCP uninstall has been refused for hours',
    world: uninstall(300, NETWORK_IN_USE),
    causes: ['Pod/rust/rust-uninstall-x'],
    code: 'dependency-in-use',
    mentions: ['k8s-fw'],
  },
  { name: 'a GCP uninstall is refused in its first twenty minutes', world: uninstall(20, NETWORK_IN_USE) },
  {
    name: 'Hive gave up an install, and the cluster was never imported',
    world: world(
      failedInstall,
      make('hive.openshift.io/v1 ClusterProvision rust/rust-0-x', {
        age: 149,
        owner: failedInstall,
        spec: {
          stage: 'failed',
          installLog:
            'level=info msg=Creating\nlevel=error msg=Error: creating EC2 VPC: VpcLimitExceeded: The maximum number of VPCs has been reached.',
        },
      }),
      make('cluster.open-cluster-management.io/v1 ManagedCluster rust', {
        age: 150,
        conditions: [is('ManagedClusterConditionAvailable=Unknown', 145)],
      }),
    ),
    causes: ['ClusterProvision/rust/rust-0-x'],
    code: 'quota-exceeded',
    mentions: ['VpcLimitExceeded'],
  },
  {
    name: 'Hive is forty minutes into an install',
    world: world(
      clusterDeployment({
        age: 40,
        spec: {},
        conditions: [is('Provisioned=False Provisioning', 40), is('Ready=Unknown Initialized', 40)],
      }),
      make('cluster.open-cluster-management.io/v1 ManagedCluster rust', { age: 40 }),
    ),
  },
  {
    name: 'a cluster hibernates, and its agent and add-on are silent',
    world: world(
      clusterDeployment({
        spec: { installed: true, powerState: 'Hibernating' },
        conditions: [
          is('Hibernating=True Hibernating', 900),
          is('Ready=False StoppingOrHibernating', 900),
          is('Unreachable=True ErrorConnectingToCluster', 890, 'dial tcp: i/o timeout'),
        ],
      }),
      managedCluster('rust', is('ManagedClusterConditionAvailable=Unknown', 890)),
      make('addon.open-cluster-management.io/v1alpha1 ManagedClusterAddOn rust/search', {
        conditions: [is('Available=Unknown', 890)],
      }),
    ),
  },
  {
    name: 'workers fail in a zone that lacks their type, so the routers have no node',
    world: world(
      clusterVersion(),
      ['w1', 'w2'].map(failedWorker),
      operator(
        'ingress',
        is('Available=False IngressUnavailable', 45, 'The deployment has Available status condition set to False'),
      ),
      operator(
        'console',
        is(
          'Degraded=True RouteHealth_FailedGet',
          40,
          'failed to GET route (https://console.apps.x.example): Get "https://console.apps.x.example": EOF',
        ),
      ),
      workload('openshift-ingress/router-default', {
        pod: unplaced('0/3 nodes are available: 3 node(s) had untolerated taint', 45),
      }),
    ),
    causes: ['Machine/openshift-machine-api/w1', 'Machine/openshift-machine-api/w2'],
    code: 'invalid-configuration',
    mentions: ['us-east-1e'],
  },
  {
    name: 'the Machine API may not launch instances',
    world: world(
      clusterVersion(),
      openshiftMachine('w1', {
        age: 25,
        status: {
          phase: 'Provisioning',
          providerStatus: {
            conditions: [
              is(
                'MachineCreation=False MachineCreationFailed',
                25,
                'UnauthorizedOperation: You are not authorized to perform: ec2:RunInstances',
              ),
            ],
          },
        },
      }),
    ),
    causes: ['Machine/openshift-machine-api/w1'],
    code: 'permission-denied',
  },
  {
    name: 'the cloud will not delete a load balancer',
    world: world(
      terminating('shop', 90, 'services.'),
      balancer,
      warning(
        balancer,
        'SyncLoadBalancerFailed',
        'failed to delete load balancer: OperationNotPermitted: Load balancer cannot be deleted because deletion protection is enabled',
      ),
    ),
    causes: ['Service/shop/front'],
    code: 'deletion-protected',
    mentions: ['deletion protection', 'load-balancer-cleanup'],
  },
];

export const MISSING_THINGS: Scenario[] = [
  {
    name: 'an Azure identity was deleted before its cluster',
    world: azureDeletion(
      120,
      'failed to create scope: failed to retrieve AzureClusterIdentity external object "fleet"/"team-login": AzureClusterIdentity.infrastructure.cluster.x-k8s.io "team-login" not found',
    ),
    causes: ['AzureCluster/fleet/blue'],
    code: 'reference-missing',
    mentions: ['team-login'],
  },
  {
    name: "a hosted cluster's pull secret never existed",
    world: world(
      badInstall(
        is('ValidReleaseImage=False SecretNotFound', 30, 'failed to get pull secret: Secret "teal-pull" not found'),
      ).cluster,
    ),
    causes: ['HostedCluster/clusters/teal'],
    code: 'reference-missing',
    mentions: ['teal-pull'],
  },
  {
    name: 'the OIDC provider was deleted before the hosted cluster',
    world: world(
      hosted({
        cluster: leaving(180, 'hypershift.openshift.io/finalizer'),
        pool: leaving(180, 'hypershift.openshift.io/finalizer'),
      }).all,
      orphans.all,
      workload('clusters-teal/capi-provider'),
      log(
        'clusters-teal/capi-provider-abc-1',
        ...failures(
          orphans.instance,
          'WebIdentityErr: failed to retrieve credentials\ncaused by: InvalidIdentityToken: No OpenIDConnect provider found in your account',
        ),
      ),
    ),
    causes: ['AWSMachine/clusters-teal/teal-m1'],
    code: 'credentials-refused',
    mentions: ['OpenIDConnect'],
  },
  {
    name: "Hive's credentials were deleted before its cluster",
    world: world(
      uninstall(200, '').objects.slice(0, 2),
      workload('hive/hive-controllers'),
      log(
        'hive/hive-controllers-abc-1',
        ...[9, 2].map(
          (time) =>
            `time="${ago(time)}" level=error msg="failed to test credentials" clusterDeprovision=rust/rust controller=clusterDeprovision error="Secret \\"rust-creds\\" not found"`,
        ),
      ),
    ),
    causes: ['ClusterDeprovision/rust/rust'],
    code: 'reference-missing',
    mentions: ['rust-creds'],
  },
  {
    name: 'a new cluster has no kubeconfig Secret yet',
    world: (({ all, machine }) =>
      world(
        all,
        provider('capi', 'cluster-api'),
        log(
          'capi-system/capi-controller-manager-abc-1',
          ...failures(machine, 'failed to retrieve kubeconfig secret: Secret "blue-kubeconfig" not found', 1),
          klog(1, 'Waiting', 'I'),
        ),
      ))(pending('GCP', 18)),
  },
];
