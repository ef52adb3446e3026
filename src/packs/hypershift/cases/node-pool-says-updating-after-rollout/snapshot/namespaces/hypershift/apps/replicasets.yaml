apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-19T11:00:00Z'
    generation: 1
    name: operator-l46gtsjgfw
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 5c4bd2b0-fcdb-4280-adba-51efe50320a8
    resourceVersion: '8220338'
    uid: 4add4e35-1a79-473e-ad49-cb342a315732
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: l46gtsjgfw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
