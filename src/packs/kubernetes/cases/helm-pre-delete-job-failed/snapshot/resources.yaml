apiVersion: v1
items:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - finalizers.fluxcd.io
    generation: 1
    name: store
    namespace: apps
    uid: bb10bc88-233c-5033-ade4-2d0d39340960
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:15:00Z'
      message: 'Helm uninstall failed for release apps/store: 1 error occurred: job store-pre-delete failed: BackoffLimitExceeded'
      reason: UninstallFailed
      status: 'False'
      type: Ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T11:11:00Z'
    generation: 1
    name: store-pre-delete
    namespace: apps
    uid: 7563215f-3362-5c72-bebe-1d641f5dac4c
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:16:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:11:00Z'
    generation: 1
    labels:
      job-name: store-pre-delete
    name: store-pre-delete-9tczg
    namespace: apps
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: store-pre-delete
      uid: 7563215f-3362-5c72-bebe-1d641f5dac4c
    uid: 862b702a-abf1-557a-bdc8-5f9b04d6d029
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:11:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T11:11:00Z'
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
          exitCode: 127
          finishedAt: '2026-04-21T11:12:00Z'
          message: 'sh: kubectl: not found'
          reason: Error
    phase: Failed
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: helm-controller
    name: helm-controller
    namespace: flux-system
    uid: ac021cc6-e541-5640-840d-c70bcaa52c4b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
    template:
      metadata:
        labels:
          app: helm-controller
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
      app: helm-controller
    name: helm-controller-n8dkmqkqw-n24nz
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: helm-controller-n8dkmqkqw
      uid: ffe92645-0eb7-5619-970d-e4798efa3269
    uid: 5f857923-6513-597b-81c8-f760b87e8313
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: source-controller
    name: source-controller
    namespace: flux-system
    uid: 4fdee06a-3492-5957-821e-6d4f116636bc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: source-controller
    template:
      metadata:
        labels:
          app: source-controller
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
      app: source-controller
    name: source-controller-cmqhzj6vl-x4rk9
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: source-controller-cmqhzj6vl
      uid: f8aa4471-c5f0-52f8-b774-f18a78e4aebc
    uid: 255a79f9-e5ef-51b1-a7fb-328917296f3a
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
