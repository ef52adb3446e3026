---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:40:00Z'
    labels:
      kubernetes.io/metadata.name: mesh
    name: mesh
    uid: 10d29b24-bc39-4f16-8dad-57174c90c771
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T06:40:06Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T06:40:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T06:40:06Z'
      message: 'Some resources are remaining: meshes.install.weft.dev has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T06:40:06Z'
      message: 'Some content in the namespace has finalizers remaining: install.weft.dev/cleanup in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: weft-system
    name: weft-system
    uid: 7e061bbe-4de0-45e1-bd2c-5a5748f59fd4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
