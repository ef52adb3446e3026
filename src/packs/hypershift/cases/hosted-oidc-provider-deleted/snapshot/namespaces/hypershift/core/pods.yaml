---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: operator
      name: operator
      pod-template-hash: pqrvx4rhd
    name: operator-pqrvx4rhd-2vk7x
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-pqrvx4rhd
      uid: 213b0681-17d2-42f1-bb4f-62424f0a8c84
    uid: fe86bec7-1f24-4d2d-a4c1-94e352c73578
  spec:
    containers:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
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
    - image: registry.corp.example/mirror/operator:v1
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
