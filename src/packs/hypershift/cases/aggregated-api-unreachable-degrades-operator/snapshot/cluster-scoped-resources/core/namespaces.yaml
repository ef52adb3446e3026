---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:15:00Z'
    labels:
      kubernetes.io/metadata.name: clusters-sedge
    name: clusters-sedge
    uid: 175a85af-4a3e-45ba-8e19-d91a00fa8b25
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:15:06Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: cost.tallyho.dev/v1alpha1: the server is currently unable to handle the request'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T07:15:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T07:15:06Z'
      message: All content successfully removed
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T07:15:06Z'
      message: All content-preserving finalizers finished
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
kind: NamespaceList
