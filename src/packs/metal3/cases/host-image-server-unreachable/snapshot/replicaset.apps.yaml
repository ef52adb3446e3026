apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: baremetal-operator-d4219b6bc
    uid: 1313ce4c-039d-4ae9-b621-251706bb4b96
    creationTimestamp: '2026-07-29T13:40:41Z'
    namespace: metal3
    labels:
      app: baremetal-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: baremetal-operator
      uid: dfd1cd5e-8046-4f22-a3f6-72a94768d27b
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: baremetal-operator
  status:
    replicas: 1
    readyReplicas: 1
