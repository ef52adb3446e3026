apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    name: operator-spcgwrp6zn
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 6684b42e-142b-4ad4-abb6-a642036bc425
    resourceVersion: '8732666'
    uid: f4c4f035-6cd9-4b09-b193-b52ec89e9e15
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: spcgwrp6zn
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
