apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capd-controller-manager-78064933c-x7k2q
    uid: f5105a39-ee4d-4ab8-a898-8152409ff86f
    creationTimestamp: '2026-07-01T15:59:41Z'
    namespace: capd-system
    labels:
      app: capd-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capd-controller-manager-78064933c
      uid: 329eb6b3-e8d8-4c79-8757-6faffbac2067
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
          startedAt: '2026-07-03T15:59:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-01T15:59:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-05T15:59:41Z'
