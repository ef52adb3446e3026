apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capz-controller-manager-9ca0e50ea
    uid: 4b2b0c2c-d3f7-40aa-b640-bb38a6ed7a72
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: capz-system
    labels:
      app: capz-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capz-controller-manager
      uid: f82e0478-512d-4f59-864f-52a7e37c9aa3
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
