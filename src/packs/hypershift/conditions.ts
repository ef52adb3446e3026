import type { FindingCode } from '../../rules/finding-code';
import type { ConditionSpec } from '../../rules/pack';
import { HOUR } from '../../model/time';

const good = (type: string, meaning: string, more?: Partial<ConditionSpec>): ConditionSpec => ({
  type,
  healthy: 'True',
  meaning,
  ...more,
});
const relayed = (type: string, meaning: string, more?: Partial<ConditionSpec>): ConditionSpec =>
  good(type, meaning, { relayed: true, ...more });
const decisive = (type: string, meaning: string, code?: FindingCode): ConditionSpec =>
  good(type, meaning, { decisive: true, code });
const informative = (type: string, meaning: string, more?: Partial<ConditionSpec>): ConditionSpec => ({
  type,
  healthy: 'any',
  meaning,
  ...more,
});
const activity = (type: string, meaning: string): ConditionSpec => ({
  type,
  healthy: 'False',
  busyFor: 3 * HOUR,
  relayed: true,
  meaning,
});

/** Each platform adds conditions so named, and upstream expects them to be True, or Unknown if not configured. */
export const PREREQUISITES = /^Valid[A-Z]|Available$/;

/** A HostedCluster copies these from its HostedControlPlane. */
export const CONTROL_PLANE_CONDITIONS: readonly ConditionSpec[] = [
  relayed('Available', 'The API server answers. It says nothing of workers, and freezes once deletion starts.'),
  relayed('EtcdAvailable', 'etcd has a quorum.'),
  relayed('KubeAPIServerAvailable', 'The kube-apiserver Deployment is available.'),
  {
    type: 'Degraded',
    healthy: 'False',
    relayed: true,
    meaning: 'A control plane Deployment is short of Pods, as it is in any rollout.',
  },
  good('InfrastructureReady', "The control plane's Services and routes have addresses."),
  good('ValidHostedControlPlaneConfiguration', 'The control plane operator accepts the configuration.'),
  good('ValidReleaseInfo', 'The release has every image that the control plane needs.'),
  good('ValidIDPConfiguration', 'The identity providers can be reached and are well formed.'),
  good('ValidAWSIdentityProvider', "AWS accepts the cluster's service account tokens."),
  good('ValidAWSKMSConfig', 'The KMS key can be used. Unknown if there is none.'),
  good('ValidAzureKMSConfig', 'The Key Vault key can be used. Unknown if there is none.'),
  good('ExternalDNSReachable', "The API server's external name resolves. Unknown if there is none."),
  good('AWSDefaultSecurityGroupCreated', "The workers' default security group exists."),
  good('AWSDefaultSecurityGroupDeleted', "The workers' default security group is gone."),
  good(
    'CloudResourcesDestroyed',
    'What the guest made in the cloud is gone. If it was skipped or timed out, that has leaked.',
    { harmless: ['CloudResourcesCleanupSkipped', 'CloudResourcesDeletionTimedOut'] },
  ),
  good('ConfigOperatorReconciliationSucceeded', 'The configuration could be written to the guest.'),
  relayed('DataPlaneConnectionAvailable', 'The control plane can reach the workers. Unknown with none.'),
  relayed('ControlPlaneConnectionAvailable', 'The workers can reach the control plane. Unknown with none.'),
  relayed('ClusterVersionAvailable', "The guest's install has finished, which takes workers."),
  relayed('ClusterVersionSucceeding', "No operator fails the guest's cluster version operator."),
  {
    type: 'ClusterVersionFailing',
    healthy: 'False',
    relayed: true,
    meaning: "An operator fails the guest's cluster version operator.",
  },
  good('ClusterVersionReleaseAccepted', 'The guest has accepted the release.'),
  activity('ClusterVersionProgressing', 'The guest is installing or upgrading.'),
  informative('ClusterVersionUpgradeable', 'Unless True, minor upgrades are blocked.'),
  informative('ClusterVersionRetrievedUpdates', 'The list of updates could be fetched. False with no channel.'),
];

export const HOSTED_CLUSTER_CONDITIONS: readonly ConditionSpec[] = [
  decisive('ValidConfiguration', 'The spec is valid. While False, the operator does nothing else.'),
  decisive('SupportedHostedCluster', 'This operator supports the cluster. While False, it does nothing else.'),
  decisive(
    'ValidReleaseImage',
    'The release image can be read and may be used. While False, the operator does nothing else.',
  ),
  decisive('PlatformCredentialsFound', 'The cloud credentials that the spec names exist.', 'reference-missing'),
  decisive('ValidOIDCConfiguration', 'The OIDC documents could be published.'),
  decisive(
    'ValidAWSIdentityProvider',
    "AWS accepts the cluster's service account tokens. Without that, nothing can be made or deleted in its account.",
    'credentials-refused',
  ),
  decisive('ValidGCPCredentials', "Google Cloud accepts the cluster's credentials.", 'credentials-refused'),
  decisive('ValidGCPWorkloadIdentity', 'The workload identity settings are valid.'),
  relayed('GCPServiceAttachmentAvailable', 'The Private Service Connect attachment exists.'),
  relayed('GCPEndpointAvailable', 'The Private Service Connect endpoint exists.'),
  informative('ValidKubeVirtInfraNetworkMTU', 'False where the host network has no jumbo frames, as on Azure.'),
  decisive('ValidProxyConfiguration', "The guest's proxy and its CA are valid."),
  good('UnmanagedEtcdAvailable', 'The etcd that the user brought can be reached.'),
  good('ReconciliationSucceeded', "The operator's last pass had no error. It stays True while a deletion waits."),
  relayed('IgnitionEndpointAvailable', 'New workers can fetch their configuration.'),
  relayed('AWSEndpointServiceAvailable', 'The VPC endpoint services exist. Unknown for a public cluster.'),
  relayed('AWSEndpointAvailable', 'The VPC endpoints exist. Unknown for a public cluster.'),
  informative('ReconciliationActive', 'False while spec.pausedUntil holds.'),
  informative('Progressing', 'A release is being rolled out. With the reason Blocked, it may not be.', {
    harmful: ['Blocked'],
    decisive: true,
    code: 'upgrade-refused',
  }),
  informative('EtcdRecoveryActive', 'A failed etcd member is being replaced.', { harmful: ['EtcdRecoveryJobFailed'] }),
];

const AT_ZERO_REPLICAS = { harmless: ['AsExpected'] };

export const NODE_POOL_CONDITIONS: readonly ConditionSpec[] = [
  relayed('Ready', 'Enough of its Machines are available.'),
  relayed('AllMachinesReady', 'Every Machine is ready. False at zero replicas too.', AT_ZERO_REPLICAS),
  relayed('AllNodesHealthy', 'Every Node is healthy. False at zero replicas too.', AT_ZERO_REPLICAS),
  relayed('ReachedIgnitionEndpoint', 'An instance has fetched its configuration.'),
  relayed('IgnitionEndpointAvailable', 'The ignition server has an address.'),
  relayed('AWSSecurityGroupAvailable', "The workers' security group exists."),
  ...[
    'ValidReleaseImage',
    'ValidMachineConfig',
    'ValidTuningConfig',
    'ValidPlatformImage',
    'ValidPlatformConfig',
    'ValidMachineTemplate',
    'ValidArchPlatform',
  ].map((type) => decisive(type, 'That part of the spec is valid. While False, no Machine is made or changed.')),
  good('ValidGeneratedPayload', "The ignition server could build the workers' configuration."),
  decisive('SupportedVersionSkew', "Its version is close enough to the control plane's."),
  good('UpdateManagementEnabled', 'Its upgrade strategy is valid.'),
  { type: 'ClusterNetworkCIDRConflict', healthy: 'False', meaning: "A Machine's address lies in the Pod network." },
  informative('ReconciliationActive', 'False while spec.pausedUntil holds.'),
  informative('AutoscalingEnabled', 'Repeats the spec.'),
  informative('AutorepairEnabled', 'Repeats the spec.'),
  activity('UpdatingVersion', 'Its Nodes are moving to another release.'),
  activity('UpdatingConfig', 'Its Nodes are moving to another configuration.'),
  activity('UpdatingPlatformMachineTemplate', 'Its Machines are being replaced with another kind of instance.'),
];

export const ENDPOINT_SERVICE_CONDITIONS: readonly ConditionSpec[] = [
  good('AWSEndpointServiceAvailable', 'The VPC endpoint service exists. It stays True when a deletion fails.'),
  good('AWSEndpointAvailable', 'The VPC endpoint exists. It stays True when a deletion fails.'),
];
