---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: weft-operator
      pod-template-hash: cq2np5ztn
    name: weft-operator-cq2np5ztn
    namespace: weft-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: weft-operator
      uid: c0e7323f-eec7-46ce-96c1-beff399e7200
    uid: 72f4e8c3-7ca1-4283-ad3e-a843c01c8660
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: weft-operator
        pod-template-hash: cq2np5ztn
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
