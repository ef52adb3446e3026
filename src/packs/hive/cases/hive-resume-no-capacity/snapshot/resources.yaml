apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: egret
    namespace: egret
    uid: 939ac43a-b085-5fd2-847e-b158182668f0
  spec:
    clusterName: egret
    installed: true
    powerState: Running
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'Failed to start machines: InsufficientInstanceCapacity: Insufficient capacity.'
      reason: FailedToStartMachines
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: 'Get "https://api.egret.corp.example:6443/api?timeout=32s": dial tcp 203.0.113.4:6443: i/o timeout'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
    powerState: FailedToStartMachines
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: egret
    uid: 134b929e-d565-5ef1-9d1f-631d15cdd700
  spec:
    hubAcceptsClient: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
kind: List
