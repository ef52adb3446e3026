apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: depot-9
  uid: 217a8b48-c652-48b9-890c-b72b9cdef0a9
  creationTimestamp: '2025-12-06T10:02:00Z'
  finalizers: [cluster.open-cluster-management.io/api-resource-cleanup, managedcluster-import-controller.open-cluster-management.io/cleanup]
  deletionTimestamp: '2026-02-24T10:00:30Z'
spec: {hubAcceptsClient: true, leaseDurationSeconds: 60}
status:
  conditions:
  - {type: HubAcceptedManagedCluster, status: 'True', reason: HubClusterAdminAccepted, message: Accepted by hub cluster admin, lastTransitionTime: '2025-12-06T10:02:00Z'}
  - {type: ManagedClusterJoined, status: 'True', reason: ManagedClusterJoined, message: Managed cluster joined, lastTransitionTime: '2025-12-06T10:03:00Z'}
  - {type: ManagedClusterConditionAvailable, status: 'True', reason: ManagedClusterAvailable, message: Managed cluster is available, lastTransitionTime: '2025-12-06T10:03:00Z'}
  - {type: ManagedClusterImportSucceeded, status: 'False', reason: ManagedClusterDetaching, message: The managed cluster is being detached now, lastTransitionTime: '2026-02-24T10:00:30Z'}
  - {type: Deleting, status: 'False', reason: ResourceRemaining, message: 'The resources of the cluster are being deleted: managedclusteraddons for 1 remaining', lastTransitionTime: '2026-02-24T10:00:30Z'}
---
apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ManagedClusterAddOn
metadata:
  name: config-policy-controller
  namespace: depot-9
  uid: 6aa92514-3e6b-488f-a98e-8b0b2dd351e2
  creationTimestamp: '2025-12-06T10:03:00Z'
  deletionTimestamp: '2026-02-24T10:00:36Z'
  finalizers: [addon.open-cluster-management.io/addon-pre-delete]
spec: {installNamespace: open-cluster-management-agent-addon}
status:
  conditions:
  - {type: Available, status: 'True', reason: ManagedClusterAddOnLeaseUpdated, message: config-policy-controller add-on is available., lastTransitionTime: '2025-12-06T10:05:00Z'}
  - {type: HookManifestCompleted, status: 'False', reason: HookManifestIsNotCompleted, message: hook manifestWork addon-config-policy-controller-pre-delete is not completed., lastTransitionTime: '2026-02-24T10:00:42Z'}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  name: addon-config-policy-controller-pre-delete
  namespace: depot-9
  uid: e8b20314-9326-4a2a-84a2-68941c3317e8
  creationTimestamp: '2026-02-24T10:00:42Z'
  finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
  ownerReferences:
  - {apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn, name: config-policy-controller, uid: 6aa92514-3e6b-488f-a98e-8b0b2dd351e2, controller: true}
spec: {}
status:
  conditions:
  - {type: Applied, status: 'True', reason: AppliedManifestWorkComplete, message: Apply manifest work complete, lastTransitionTime: '2026-02-24T10:00:48Z'}
  - {type: Available, status: 'True', reason: ResourcesAvailable, message: All resources are available, lastTransitionTime: '2026-02-24T10:00:48Z'}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: local-cluster
  uid: 243d8196-19e0-46a8-bcdf-54a5d65cc5fb
  creationTimestamp: '2025-08-08T10:02:00Z'
  finalizers: [cluster.open-cluster-management.io/api-resource-cleanup, managedcluster-import-controller.open-cluster-management.io/cleanup]
spec: {hubAcceptsClient: true, leaseDurationSeconds: 60}
status:
  conditions:
  - {type: HubAcceptedManagedCluster, status: 'True', reason: HubClusterAdminAccepted, message: Accepted by hub cluster admin, lastTransitionTime: '2025-08-08T10:02:00Z'}
  - {type: ManagedClusterJoined, status: 'True', reason: ManagedClusterJoined, message: Managed cluster joined, lastTransitionTime: '2025-08-08T10:03:00Z'}
  - {type: ManagedClusterConditionAvailable, status: 'True', reason: ManagedClusterAvailable, message: Managed cluster is available, lastTransitionTime: '2025-08-08T10:03:00Z'}
