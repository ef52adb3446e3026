apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: pier
    uid: ce7968d0-faa0-5201-8778-609cde5af42c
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
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    name: hypershift-addon
    namespace: pier
    uid: e26c2eed-d3bb-5b92-958c-759921ece594
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:12:00Z'
      message: failed to apply the manifests of addon
      reason: AddonManifestAppliedFailed
      status: 'False'
      type: ManifestApplied
    - lastTransitionTime: '2026-04-21T11:12:00Z'
      message: work is not applied
      reason: WorkNotApplied
      status: 'False'
      type: Available
- apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata:
    creationTimestamp: '2026-04-21T11:11:00Z'
    generation: 1
    name: addon-hypershift-addon-deploy-0
    namespace: pier
    uid: 06ed0549-f942-520b-ae53-4073a4070d86
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:12:00Z'
      message: Failed to apply manifest work
      reason: AppliedManifestWorkFailed
      status: 'False'
      type: Applied
    resourceStatus:
      manifests:
      - conditions:
        - lastTransitionTime: '2026-04-21T11:12:00Z'
          message: 'Failed to apply manifest: Deployment.apps "agent" is invalid: spec.selector: field is immutable'
          reason: AppliedManifestFailed
          status: 'False'
          type: Applied
        resourceMeta:
          group: apps
          kind: Deployment
          name: agent
          resource: deployments
kind: List
