---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: weft-operator
      pod-template-hash: cq2np5ztn
    name: weft-operator-cq2np5ztn-p4hg4
    namespace: weft-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: weft-operator-cq2np5ztn
      uid: 72f4e8c3-7ca1-4283-ad3e-a843c01c8660
    uid: 26394aa0-7aa5-46b0-99c6-7f118fa00db4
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
    creationTimestamp: '2026-03-17T06:41:00Z'
    labels:
      job-name: main-cleanup
    name: main-cleanup-qnwkm
    namespace: weft-system
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: main-cleanup
      uid: 8f1505f5-dd56-4bc6-b223-37368bdebf25
    uid: 5e00551e-7a38-4e99-8734-1cd1351a973c
  spec:
    containers:
    - image: registry.corp.example/mirror/cleanup:v1
      name: cleanup
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T06:41:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T06:45:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/cleanup:v1
      name: cleanup
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-03-17T06:45:00Z'
          reason: Error
          startedAt: '2026-03-17T06:41:00Z'
    phase: Failed
    startTime: '2026-03-17T06:41:00Z'
kind: PodList
