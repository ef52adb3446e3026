apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - foregroundDeletion
    generation: 1
    name: front
    namespace: web
    uid: b11d0663-8aed-52db-8b77-f65f9021d250
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: front
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - foregroundDeletion
    generation: 1
    name: front-7d
    namespace: web
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: front
      uid: b11d0663-8aed-52db-8b77-f65f9021d250
    uid: da2800cb-7a5c-54cd-b89c-3eb112027423
  spec: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:11:00Z'
    generation: 1
    name: front-7d-x
    namespace: web
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: front-7d
      uid: da2800cb-7a5c-54cd-b89c-3eb112027423
    uid: c929e6ea-d1bd-584d-9a23-67bb005d398a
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
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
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
  count: 20
  firstTimestamp: '2026-04-21T11:12:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: front-7d-x
    namespace: web
    uid: c929e6ea-d1bd-584d-9a23-67bb005d398a
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'error killing pod: failed to "KillPodSandbox" for "1a" with KillPodSandboxError: plugin type="multus" failed (delete): cni config uninitialized'
  metadata:
    creationTimestamp: '2026-04-21T11:12:00Z'
    name: front-7d-x.4dnqwfj9
    namespace: web
    uid: f4ff4650-715b-5443-a9ba-d255282cb2fe
  reason: FailedKillPod
  type: Warning
kind: List
