apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capa-controller-manager-48f03dba6
    uid: c16e2943-4be0-4e35-a24f-eefe4c0dec7c
    creationTimestamp: '2026-09-30T15:44:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capa-controller-manager
      uid: 3d71b856-6dc1-4690-bafc-5bbc7a8cc02e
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
