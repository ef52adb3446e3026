apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: bcd14eca-6b5e-4eda-92d4-47789e5bbf38
    creationTimestamp: '2026-11-13T02:05:41Z'
    namespace: clusters-ash
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: a450c6e6-9007-4fc8-932a-3b1d207e19ae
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
    name: operator-06e55b633
    uid: 7f6a43c1-eec9-4853-b1c2-edcef0e07c55
    creationTimestamp: '2026-10-04T07:05:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: operator
      uid: 9933dca5-6930-4880-9b84-d32ec670d7d2
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
  status:
    replicas: 1
    readyReplicas: 0
