apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: pg
    name: pg
    namespace: db
    uid: c0bfd965-7b64-50a8-8553-cb35f6d0bd14
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: pg
    template:
      metadata:
        labels:
          app: pg
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:00:00Z'
    generation: 1
    labels:
      app: pg
    name: pg-0
    namespace: db
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: pg
      uid: c0bfd965-7b64-50a8-8553-cb35f6d0bd14
    uid: bdbcfa17-f65c-59ac-bb16-f6a96fee263d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: n2
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:00:00Z'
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
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: pg-backup
    namespace: db
    uid: 5f517a66-d828-5db8-9619-d995b857e928
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: n1
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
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
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: data
    namespace: db
    uid: 2e5a652a-d624-5909-8bb7-87ea53ce85cf
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
    volumeName: pv
  status:
    phase: Bound
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T13:01:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pg-0
    namespace: db
    uid: bdbcfa17-f65c-59ac-bb16-f6a96fee263d
  kind: Event
  lastTimestamp: '2026-04-21T13:01:00Z'
  message: Multi-Attach error for volume "pv" Volume is already used by pod(s) pg-backup
  metadata:
    creationTimestamp: '2026-04-21T13:01:00Z'
    name: pg-0.vklcvjjp
    namespace: db
    uid: 52ab3e6e-8337-5620-86f1-c79205ed3ff0
  reason: FailedAttachVolume
  type: Warning
- apiVersion: v1
  count: 38
  firstTimestamp: '2026-04-21T13:03:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pg-0
    namespace: db
    uid: bdbcfa17-f65c-59ac-bb16-f6a96fee263d
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting for the condition'
  metadata:
    creationTimestamp: '2026-04-21T13:03:00Z'
    name: pg-0.zrvm45dd
    namespace: db
    uid: fc03a431-eeb1-550e-be62-67fddf059c4d
  reason: FailedMount
  type: Warning
kind: List
