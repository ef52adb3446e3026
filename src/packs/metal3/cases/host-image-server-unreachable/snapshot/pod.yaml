apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: baremetal-operator-d4219b6bc-x7k2q
    uid: c3dca0f9-064d-40de-b2ca-a847b8d9f5dc
    creationTimestamp: '2026-07-29T13:40:41Z'
    namespace: metal3
    labels:
      app: baremetal-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: baremetal-operator-d4219b6bc
      uid: 1313ce4c-039d-4ae9-b621-251706bb4b96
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
          startedAt: '2026-07-31T13:40:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-29T13:40:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-02T13:40:41Z'
