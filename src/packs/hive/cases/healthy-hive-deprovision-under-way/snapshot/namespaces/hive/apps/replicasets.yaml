---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: hive-controllers
      pod-template-hash: rsjm8zbt8
    name: hive-controllers-rsjm8zbt8
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: f7ef2c16-3657-4308-8fff-aa38aa86000e
    uid: 67b8f937-3625-4fb3-b7f9-97502894c3cc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: rsjm8zbt8
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
