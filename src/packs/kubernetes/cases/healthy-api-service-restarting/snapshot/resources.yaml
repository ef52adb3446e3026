apiVersion: v1
items:
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: v1beta1.metrics.k8s.io
    uid: ccf48bcc-a465-5491-bbd5-9ff47a99fd97
  spec:
    group: metrics.k8s.io
    version: v1beta1
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: no addresses
      reason: MissingEndpoints
      status: 'False'
      type: Available
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:26:00Z'
    generation: 1
    name: x
    uid: 60fccb95-a304-5863-92c5-6eb722b13d26
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
kind: List
