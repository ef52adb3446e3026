apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: bay-3
    uid: f58f5141-e4b6-5082-b8f4-b9132bc12830
  spec:
    hubAcceptsClient: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-04-21T12:25:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
    - lastTransitionTime: '2026-04-21T12:22:00Z'
      message: 'AutoImportSecretInvalid bay-3/auto-import-secret; please check its permission, apply resources error: Unauthorized'
      reason: ManagedClusterImportFailed
      status: 'False'
      type: ManagedClusterImportSucceeded
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: local-cluster
    uid: b38f3012-ec69-5319-bfa2-40d9bf300266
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
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
kind: List
