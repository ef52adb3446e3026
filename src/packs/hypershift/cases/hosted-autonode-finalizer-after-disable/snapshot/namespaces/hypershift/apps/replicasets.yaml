apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    generation: 1
    name: operator-7gms7ldx9l
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 201c61b8-f8d8-42b7-ac09-13d0ac02278f
    resourceVersion: '10136154'
    uid: c41be78c-2c11-4b87-a467-a0ec2bc5abf5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: 7gms7ldx9l
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
