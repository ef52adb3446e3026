---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: gatehouse
      pod-template-hash: nb55vjw5m
    name: gatehouse-nb55vjw5m
    namespace: gatehouse
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gatehouse
      uid: a3b252fc-1110-4c22-8660-17f56c9997e7
    uid: d8e0308d-6bda-4177-8197-5146f885dfcd
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: gatehouse
        pod-template-hash: nb55vjw5m
  status:
    replicas: 0
kind: ReplicaSetList
