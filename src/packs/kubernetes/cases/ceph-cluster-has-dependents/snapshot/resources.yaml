apiVersion: v1
items:
- apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T06:10:00Z'
    finalizers:
    - cephcluster.ceph.rook.io
    generation: 1
    name: main
    namespace: rook-ceph
    uid: 35a3988a-a03a-5b8e-bf5d-1846faf640d4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T06:11:00Z'
      message: 'CephCluster "rook-ceph/main" will not be deleted until all dependents are removed: CephBlockPool: [fast]'
      reason: ObjectHasDependents
      status: 'True'
      type: DeletionIsBlocked
    phase: Deleting
- apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cephblockpool.ceph.rook.io
    generation: 1
    name: fast
    namespace: rook-ceph
    uid: c4a12f6b-21dd-5d7f-b756-a70a76524df0
  spec: {}
  status:
    phase: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: rook-ceph-operator
    name: rook-ceph-operator
    namespace: rook-ceph
    uid: 3cdcbe34-32c1-528b-a78b-d786951b2615
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rook-ceph-operator
    template:
      metadata:
        labels:
          app: rook-ceph-operator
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
      app: rook-ceph-operator
    name: rook-ceph-operator-dnxptqblb-8nthw
    namespace: rook-ceph
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: rook-ceph-operator-dnxptqblb
      uid: 527a1a95-18a7-50a6-9626-e939bad06c39
    uid: 82b3187a-8791-5274-96d8-48d42e5539dc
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
