apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    generation: 1
    name: operator-dqp428r6d9
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: a6ee7f38-b459-49ea-8e90-841a9ee40279
    resourceVersion: '6917735'
    uid: 01eee756-7dd4-4c51-95d6-8785d88e6cbe
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: dqp428r6d9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
