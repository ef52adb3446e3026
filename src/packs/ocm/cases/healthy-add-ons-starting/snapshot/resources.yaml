apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-04-21T14:22:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: dock
    uid: a1c58373-c896-525a-b978-fdb89076806b
  spec:
    hubAcceptsClient: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:22:00Z'
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-04-21T14:23:00Z'
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-04-21T14:23:00Z'
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata:
    creationTimestamp: '2026-04-21T14:23:00Z'
    generation: 1
    name: work-manager
    namespace: dock
    uid: b7a12152-c4dd-5034-aae8-96deef8a8e82
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:23:00Z'
      message: 'The status of work-manager add-on is unknown: lease not found'
      reason: ManagedClusterAddOnLeaseNotFound
      status: 'False'
      type: Available
kind: List
