---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
      pod-template-hash: kbvrlxc9w
    name: operator-kbvrlxc9w
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 57e4238c-e597-4fb4-9fa2-2d1462a62b4f
    uid: 010eaed9-5dc2-4510-845c-a1fb8bf2a7d7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: kbvrlxc9w
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
