apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: hive-controllers-60b83f72b-x7k2q
    uid: 126196c4-b055-4da1-bdd6-223a4fdc75b3
    creationTimestamp: '2026-09-05T04:17:41Z'
    namespace: hive
    labels:
      app: hive-controllers
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: hive-controllers-60b83f72b
      uid: a2b237ac-0071-4a10-984a-7142166f7c7c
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
          startedAt: '2026-09-07T04:17:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-05T04:17:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-09T04:17:41Z'
