apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    generation: 1
    name: operator-q9q9j6zclk
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: f273830e-71f9-4cde-9a8a-489fa4afd29c
    resourceVersion: '868001'
    uid: f3f3dce2-8fe5-48b7-ba8b-a8a8ba1b84a7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: q9q9j6zclk
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
