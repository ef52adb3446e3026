apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: caf3c5b9-1eff-4424-9ab4-3421581b4743
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters-lime
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: 8ef2e4c1-24fa-4b16-aa0a-04f9be0fab17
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
