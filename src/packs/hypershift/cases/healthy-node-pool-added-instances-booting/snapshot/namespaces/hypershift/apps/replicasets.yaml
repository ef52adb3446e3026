apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-06T14:31:00Z'
    generation: 1
    name: operator-n5tzlj48wm
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: df33feea-e1c1-475d-924f-71084b81c88a
    resourceVersion: '826508'
    uid: 00c123e5-c7af-4576-88d2-faa2dab4a10b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: n5tzlj48wm
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
