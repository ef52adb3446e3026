apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: sleeper
  namespace: sleeper
  uid: 76da2cea-5a3f-4a5f-acfa-e0172f13daa4
  creationTimestamp: '2025-09-20T15:00:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: sleeper
  baseDomain: clusters.example
  installed: true
  platform:
    aws:
      region: us-east-2
      credentialsSecretRef: {name: sleeper-aws-creds}
  powerState: Hibernating
status:
  powerState: Hibernating
  installedTimestamp: '2025-09-20T15:42:00Z'
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2025-09-20T15:01:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2025-09-20T15:00:00Z'}
  - {type: Provisioned, status: 'True', reason: Provisioned, message: Cluster is provisioned, lastTransitionTime: '2025-09-20T15:42:00Z'}
  - {type: Ready, status: 'False', reason: StoppingOrHibernating, message: 'Cluster is shutting down or hibernating, see Hibernating condition for details', lastTransitionTime: '2025-11-07T18:56:00Z'}
  - {type: Hibernating, status: 'True', reason: Hibernating, message: Cluster is stopped, lastTransitionTime: '2025-11-07T19:00:00Z'}
  - {type: Unreachable, status: 'True', reason: ErrorConnectingToCluster, message: 'Get "https://api.sleeper.clusters.example:6443/api?timeout=32s": dial tcp 198.51.100.14:6443: i/o timeout', lastTransitionTime: '2025-11-07T19:00:00Z'}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: sleeper
  uid: 336fce4e-3f5c-4441-8956-7b4677b77747
  creationTimestamp: '2025-09-20T15:45:00Z'
  finalizers: [cluster.open-cluster-management.io/api-resource-cleanup, managedcluster-import-controller.open-cluster-management.io/cleanup]
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
  taints:
  - {key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: '2025-11-07T19:02:00Z'}
status:
  conditions:
  - {type: HubAcceptedManagedCluster, status: 'True', reason: HubClusterAdminAccepted, message: Accepted by hub cluster admin, lastTransitionTime: '2025-09-20T15:45:00Z'}
  - {type: ManagedClusterJoined, status: 'True', reason: ManagedClusterJoined, message: Managed cluster joined, lastTransitionTime: '2025-09-20T15:46:00Z'}
  - {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., lastTransitionTime: '2025-11-07T19:02:00Z'}
---
apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ManagedClusterAddOn
metadata: {name: work-manager, namespace: sleeper, uid: b91c6ab4-30c8-4340-aeec-8e362b943437, creationTimestamp: '2025-09-20T15:46:00Z'}
spec: {installNamespace: open-cluster-management-agent-addon}
status:
  conditions:
  - {type: Available, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., lastTransitionTime: '2025-11-07T19:02:00Z'}
---
apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ManagedClusterAddOn
metadata: {name: config-policy-controller, namespace: sleeper, uid: c9ed52a9-b188-4476-909e-c69083427f31, creationTimestamp: '2025-09-20T15:46:00Z'}
spec: {installNamespace: open-cluster-management-agent-addon}
status:
  conditions:
  - {type: Available, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., lastTransitionTime: '2025-11-07T19:02:00Z'}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: local-cluster
  uid: 6115d67f-0368-4b91-b6a2-d16a1b52f0bb
  creationTimestamp: '2025-04-23T15:00:00Z'
  finalizers: [cluster.open-cluster-management.io/api-resource-cleanup, managedcluster-import-controller.open-cluster-management.io/cleanup]
spec: {hubAcceptsClient: true, leaseDurationSeconds: 60}
status:
  conditions:
  - {type: HubAcceptedManagedCluster, status: 'True', reason: HubClusterAdminAccepted, message: Accepted by hub cluster admin, lastTransitionTime: '2025-04-23T15:00:00Z'}
  - {type: ManagedClusterJoined, status: 'True', reason: ManagedClusterJoined, message: Managed cluster joined, lastTransitionTime: '2025-04-23T15:01:00Z'}
  - {type: ManagedClusterConditionAvailable, status: 'True', reason: ManagedClusterAvailable, message: Managed cluster is available, lastTransitionTime: '2025-04-23T15:01:00Z'}
