apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: baremetal-operator-d4219b6bc
    uid: 9436004e-933e-453b-96bb-4cc6f01f7873
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    labels:
      app: baremetal-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: baremetal-operator
      uid: 1dda41da-6f34-4cbd-a6a7-cba139cc5c1a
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
