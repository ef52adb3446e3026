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
      pod-template-hash: kbvrlxc9w
    name: operator-kbvrlxc9w-kbtg9
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-kbvrlxc9w
      uid: 010eaed9-5dc2-4510-845c-a1fb8bf2a7d7
    uid: 6d6f9fb2-cbb9-4f24-a85a-b24539531cb4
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
