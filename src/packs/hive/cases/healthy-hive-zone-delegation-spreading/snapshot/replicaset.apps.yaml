apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: hive-controllers-60b83f72b
    uid: a2b237ac-0071-4a10-984a-7142166f7c7c
    creationTimestamp: '2026-09-05T04:17:41Z'
    namespace: hive
    labels:
      app: hive-controllers
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: hive-controllers
      uid: 805a5a82-7511-4ff9-8392-3fe634dae135
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
  status:
    replicas: 1
    readyReplicas: 1
