apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T04:30:00Z'
    generation: 1
    name: app
    uid: 38da4d10-0e6a-5ddc-a597-fbc71dbb09ec
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T04:30:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T04:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T04:30:00Z'
      message: 'Some resources are remaining: volumesnapshots.snapshot.storage.k8s.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T04:30:00Z'
      message: 'Some content in the namespace has finalizers remaining: snapshot.storage.kubernetes.io/volumesnapshot-bound-protection in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T04:30:00Z'
    finalizers:
    - snapshot.storage.kubernetes.io/volumesnapshot-bound-protection
    generation: 1
    name: nightly
    namespace: app
    uid: d14e98fb-2855-5d82-ae33-9f15068344ee
  spec: {}
  status:
    boundVolumeSnapshotContentName: snapcontent-1
    readyToUse: true
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotContent
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T04:31:00Z'
    finalizers:
    - snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection
    generation: 1
    name: snapcontent-1
    uid: 9f7721c9-2761-5a26-a831-b78941d5c141
  spec:
    volumeSnapshotRef:
      apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshot
      name: nightly
      namespace: app
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: snapshot-controller
    name: snapshot-controller
    namespace: kube-system
    uid: a2d6de3b-b40b-55c3-8473-b9297dc16e61
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: snapshot-controller
    template:
      metadata:
        labels:
          app: snapshot-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: snapshot-controller
    name: snapshot-controller-ql9qbt8h8-dmg9k
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: snapshot-controller-ql9qbt8h8
      uid: 7bfd7c2a-ce5c-5fe3-8822-f3912509444b
    uid: e5a2976e-3d55-55e5-be1b-47ef15ec79f7
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-04-21T04:32:00Z'
  involvedObject:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshotContent
    name: snapcontent-1
    uid: 9f7721c9-2761-5a26-a831-b78941d5c141
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'Failed to get snapshot class or credentials: error getting secret csi-creds in namespace app: secrets "csi-creds" not found'
  metadata:
    creationTimestamp: '2026-04-21T04:32:00Z'
    name: snapcontent-1.hw24m8xx
    namespace: default
    uid: 02bf4bca-041b-532e-89ce-0a12eb7f0c13
  reason: SnapshotDeleteError
  type: Warning
kind: List
