---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-16T00:00:00Z'
    labels:
      job-name: image-pruner-29561760
    name: image-pruner-29561760-vdhnv
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: image-pruner-29561760
      uid: 3ae9a04d-203b-415d-ac96-5c87d7e9d11f
    uid: 103a8416-55e0-4805-9db1-c304d2126ae5
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-16T00:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-16T00:01:00Z'
      reason: PodFailed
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
          finishedAt: '2026-03-16T00:01:00Z'
          reason: Error
          startedAt: '2026-03-16T00:00:00Z'
    phase: Failed
    startTime: '2026-03-16T00:00:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T00:00:00Z'
    labels:
      job-name: image-pruner-29563200
    name: image-pruner-29563200-5nb8x
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: image-pruner-29563200
      uid: 50f7a1d1-cbce-46c3-a8fe-7e49dbe095bd
    uid: d29dcc4d-ca7d-4ca4-ab3c-b666ec2e61a1
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T00:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T00:01:00Z'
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
          finishedAt: '2026-03-17T00:01:00Z'
          reason: Completed
          startedAt: '2026-03-17T00:00:00Z'
    phase: Succeeded
    startTime: '2026-03-17T00:00:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: image-registry
      pod-template-hash: x5pph8wnw
    name: image-registry-x5pph8wnw-rl4gz
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: image-registry-x5pph8wnw
      uid: d3959d0a-a01d-4375-8517-14aa2381fd94
    uid: b659f457-5263-4b72-8434-2fcef3f6f16f
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-08T10:20:00Z'
    labels:
      app: image-registry
      pod-template-hash: x5pph8wnw
    name: image-registry-x5pph8wnw-old7x
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: image-registry-x5pph8wnw
      uid: d3959d0a-a01d-4375-8517-14aa2381fd94
    uid: b5a4b7e2-1a46-479d-854c-682c128aa0bb
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: PodFailed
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
          finishedAt: '2026-03-14T10:20:00Z'
          reason: Error
          startedAt: '2026-03-08T10:20:00Z'
    message: 'The node was low on resource: ephemeral-storage.'
    phase: Failed
    reason: Evicted
    startTime: '2026-03-08T10:20:00Z'
kind: PodList
