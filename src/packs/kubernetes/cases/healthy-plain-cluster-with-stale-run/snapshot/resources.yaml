apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: node-a
    uid: 7b3f57fb-ffa8-5ad5-b31e-5647ef0ca37b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-04-15T08:30:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: cache
    namespace: shop
    uid: 376a9ff3-539d-54e4-ba60-ea5bad291984
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
  status:
    phase: Pending
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: standard
    uid: cb1a5421-6293-5d21-aca5-11c3a37412f7
  provisioner: x.csi.example
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-19T12:30:00Z'
    generation: 1
    name: report-1
    namespace: shop
    uid: 5dbb2a0b-c2d4-5e07-9120-bc622578efe1
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T12:35:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-19T12:30:00Z'
    generation: 1
    labels:
      job-name: report-1
    name: report-1-7j28f
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: report-1
      uid: 5dbb2a0b-c2d4-5e07-9120-bc622578efe1
    uid: fa336dce-06d2-5449-bbfd-86af24ffee9f
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-19T12:31:00Z'
          reason: Error
    phase: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    name: report-2
    namespace: shop
    uid: 72005fae-fb8d-50ec-b492-fade0c5371f2
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:51:00Z'
      status: 'True'
      type: Complete
    succeeded: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    labels:
      job-name: report-2
    name: report-2-vqgbb
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: report-2
      uid: 72005fae-fb8d-50ec-b492-fade0c5371f2
    uid: 736f2ee9-9d93-5c56-9566-cbd59c2ff44f
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-04-21T12:51:00Z'
          reason: Completed
    phase: Succeeded
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:28:00Z'
    generation: 1
    name: tmp
    uid: 1c628b58-3fbe-506a-a1bd-a0be70cdd5f3
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'Some resources are remaining: pods. has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:29:00Z'
    generation: 1
    name: a
    namespace: tmp
    uid: 96df01cf-4740-543e-98ed-a5d6dfc07836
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
kind: List
