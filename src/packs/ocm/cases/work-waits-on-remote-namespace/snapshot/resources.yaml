apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T06:10:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    - open-cluster-management.io/managedclusterrole
    generation: 1
    name: mast
    uid: 1e24f8c1-4758-59ed-ba95-13c28233f13e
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
- apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T06:11:00Z'
    finalizers:
    - cluster.open-cluster-management.io/manifest-work-cleanup
    generation: 1
    name: app
    namespace: mast
    uid: 645124b0-2d64-524e-b736-e76b65714dd2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Applied
    - lastTransitionTime: '2026-04-21T06:11:00Z'
      message: 'Waiting for 1 resource to be deleted: namespaces app'
      reason: WorkDeleting
      status: 'True'
      type: Deleting
kind: List
