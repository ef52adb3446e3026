apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 017440bd-e7bf-4174-9468-0ffdc18cfa4c
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters-pine
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: baf0c3aa-0973-4eeb-bd66-6811b37ba77b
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
