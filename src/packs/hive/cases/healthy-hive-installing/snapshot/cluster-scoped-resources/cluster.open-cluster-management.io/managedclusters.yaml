---
apiVersion: cluster.open-cluster-management.io/v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-17T09:46:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: qe-crake
    uid: 68455ab5-c97f-45a6-8258-9e6771fa3a29
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-03-17T09:51:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Wait for importing
      reason: ManagedClusterWaitForImporting
      status: 'False'
      type: ManagedClusterImportSucceeded
kind: ManagedClusterList
