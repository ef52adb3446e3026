---
apiVersion: cluster.open-cluster-management.io/v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: teal
    uid: 8a9c2609-32d1-4624-abed-4d67b9b38364
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
kind: ManagedClusterList
