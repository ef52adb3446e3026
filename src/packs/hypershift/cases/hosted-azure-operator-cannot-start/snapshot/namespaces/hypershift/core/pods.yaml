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
      pod-template-hash: lql2kjxbt
    name: operator-lql2kjxbt-j7rr6
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-lql2kjxbt
      uid: 9c75d5bc-c512-4e7e-ad0f-815cb9744069
    uid: d95b8b1f-59ca-4ccd-975d-a5b394117396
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
