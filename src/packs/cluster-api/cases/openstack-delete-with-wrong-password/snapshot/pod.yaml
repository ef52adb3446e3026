apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capo-controller-manager-b3c594468-x7k2q
    uid: bbacb581-8319-4a05-949d-4a9bc29daa37
    creationTimestamp: '2026-06-28T00:38:41Z'
    namespace: capo-system
    labels:
      app: capo-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capo-controller-manager-b3c594468
      uid: 97f0c447-3c7e-406b-b1b8-e4ae349ad522
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Running
    containerStatuses:
    - name: manager
      image: registry.example.com/manager:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-06-30T00:38:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-28T00:38:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-02T00:38:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-controller-manager-55cdcd316-x7k2q
    uid: d6195e29-590b-41fb-b95f-201b4fa02b10
    creationTimestamp: '2026-06-28T00:38:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-controller-manager-55cdcd316
      uid: 10df4439-6bbc-4837-80e0-3da13e77e5ff
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Running
    containerStatuses:
    - name: manager
      image: registry.example.com/manager:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-06-30T00:38:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-28T00:38:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-02T00:38:41Z'
