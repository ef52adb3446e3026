apiVersion: v1
kind: List
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    name: qa-9
    uid: 61756f47-797d-4483-8409-bacbe854092b
    creationTimestamp: '2026-10-07T09:24:41Z'
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - type: HubAcceptedManagedCluster
      status: 'True'
      lastTransitionTime: '2026-10-07T09:24:41Z'
      reason: HubClusterAdminAccepted
    - type: ManagedClusterJoined
      status: 'True'
      lastTransitionTime: '2026-10-08T09:24:41Z'
      reason: ManagedClusterJoined
    - type: ManagedClusterConditionAvailable
      status: Unknown
      lastTransitionTime: '2026-10-15T20:04:41Z'
      reason: ManagedClusterLeaseUpdateStopped
      message: Registration agent stopped updating its lease.
