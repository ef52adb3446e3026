apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: coot
    namespace: coot
    uid: d0a2b415-565e-56af-9798-ececfe8e881d
  spec:
    clusterName: coot
    installed: true
    powerState: Running
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:21:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-04-14T15:50:00Z'
      message: Waiting for Nodes to be ready (step 2/4)
      reason: WaitingForNodes
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-14T15:50:00Z'
      message: 'Get "https://api.coot.corp.example:6443/api?timeout=32s": dial tcp 203.0.113.4:6443: i/o timeout'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
    powerState: WaitingForNodes
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: coot
    uid: 5e315f05-3ccc-57c8-8a24-527fcfd5be05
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
    - lastTransitionTime: '2026-04-14T15:50:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
kind: List
