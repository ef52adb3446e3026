apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 2f348a06-f76d-4096-a686-d951d7ae2f93
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: a79382b8-5bf3-447a-9552-1c895795a2e4
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
  status:
    replicas: 1
    readyReplicas: 1
