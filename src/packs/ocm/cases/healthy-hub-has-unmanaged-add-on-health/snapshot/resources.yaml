apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: quay
    uid: 726b0d33-fe3b-58cb-9a29-3777fea9660e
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
- apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: cluster-proxy
    namespace: quay
    uid: 5d707bfc-9eef-5f1c-8021-000a86953034
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ManifestApplied
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: RegistrationApplied
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: Completed
      status: 'False'
      type: Progressing
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: pool-a
    namespace: pool-a
    uid: a4d46e12-740f-5b95-89ae-32c4763f2295
  spec:
    clusterName: pool-a
    installed: true
    powerState: Hibernating
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      reason: Hibernating
      status: 'True'
      type: Hibernating
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      reason: ClusterHibernating
      status: 'True'
      type: Unreachable
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: pool-a
    uid: acb4a05e-0452-5f3b-afcd-e82283349ea9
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
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
- apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: work-manager
    namespace: pool-a
    uid: b02e2a1f-2d4d-5ba0-93ea-0b0cab635990
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: Available
kind: List
