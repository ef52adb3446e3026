---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: apiserver
      pod-template-hash: ssvrcczzb
    name: apiserver-ssvrcczzb-9k9z2
    namespace: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apiserver-ssvrcczzb
      uid: 50ff662a-8c19-4116-9fab-e35ff434977d
    uid: 6e1b8167-0bd0-4a38-b6c0-006b70a078f3
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: cp-0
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: apiserver
      pod-template-hash: ssvrcczzb
    name: apiserver-ssvrcczzb-k9pj7
    namespace: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apiserver-ssvrcczzb
      uid: 50ff662a-8c19-4116-9fab-e35ff434977d
    uid: 6fd40aea-6242-41ef-ad45-0738c5553c5d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: cp-1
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:16:00Z'
    labels:
      app: apiserver
      pod-template-hash: ssvrcczzb
    name: apiserver-ssvrcczzb-b6g4f
    namespace: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apiserver-ssvrcczzb
      uid: 50ff662a-8c19-4116-9fab-e35ff434977d
    uid: 65855748-f811-42c9-b0a4-49cc125b2ef1
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: cp-2
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      status: 'False'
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
    creationTimestamp: '2026-03-17T08:15:00Z'
    labels:
      app: apiserver
      pod-template-hash: ssvrcczzb
    name: apiserver-ssvrcczzb-n3w7b
    namespace: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apiserver-ssvrcczzb
      uid: 50ff662a-8c19-4116-9fab-e35ff434977d
    uid: 8dadc9ec-9d1c-4d51-8910-099bfcbec8f9
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:15:00Z'
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 node(s) didn''t match pod anti-affinity rules.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: PodList
