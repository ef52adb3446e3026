apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-22T10:30:00Z'
    generation: 1
    name: operator-58f76zjwgp
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 3a01e5be-f3e2-40bc-9366-4bd81b31be6b
    resourceVersion: '5889913'
    uid: 165170d7-68c0-496b-a191-53d83292a7a1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: 58f76zjwgp
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
