apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capa-controller-manager-48f03dba6
    uid: d201690c-0cd1-4525-a443-1fbcf5e60298
    creationTimestamp: '2026-08-13T03:04:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capa-controller-manager
      uid: 50efcd03-2c58-4d59-a43b-5119dc1dee07
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
