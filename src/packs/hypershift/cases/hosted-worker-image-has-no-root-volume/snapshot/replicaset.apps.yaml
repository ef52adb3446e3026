apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 80f81a2d-4417-4150-9112-abffc9b45870
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: db36bb8c-95db-4f01-a803-2f25be44cf4b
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-provider-1f12be80d
    uid: d5a4aab4-2c7a-4018-9487-a3195b30fc9e
    creationTimestamp: '2026-11-15T16:40:41Z'
    namespace: clusters-larch
    labels:
      app: capi-provider
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-provider
      uid: bdbf6403-c946-4d02-bfdd-91b3fde718d4
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
  status:
    replicas: 1
    readyReplicas: 1
