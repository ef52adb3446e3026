apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: hive-operator-1d90faf38
    uid: 9f77dbfc-616f-4b7b-9303-6ea650064a23
    creationTimestamp: '2026-11-21T08:44:41Z'
    namespace: hive
    labels:
      app: hive-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: hive-operator
      uid: d7c132a5-ee33-4970-a67e-cd5eb763f817
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-operator
  status:
    replicas: 1
    readyReplicas: 0
