apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    name: operator-799rrrlr7t
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: d68e468d-2f49-48ba-93df-2fdebba21f5c
    resourceVersion: '12467212'
    uid: bb832e9e-c26b-4756-a6e9-9dd5f8bf07c7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: 799rrrlr7t
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
