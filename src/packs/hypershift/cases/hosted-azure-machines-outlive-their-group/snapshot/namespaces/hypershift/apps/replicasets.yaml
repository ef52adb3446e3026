apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    name: operator-24zjm5xg6b
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: f3a413e2-68fc-4028-a9ed-1227f71946ef
    resourceVersion: '10751324'
    uid: b5cda01c-8a30-4d66-a8c4-f6eaddf41863
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: 24zjm5xg6b
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
