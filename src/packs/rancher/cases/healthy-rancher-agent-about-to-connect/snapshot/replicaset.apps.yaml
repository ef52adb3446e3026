apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: rancher-01b937b34
    uid: de47d95c-a588-46d0-8286-012667625c93
    creationTimestamp: '2026-09-12T10:59:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: rancher
      uid: eeaddeb6-71ef-4c33-8db2-e5d1c7f549d3
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
  status:
    replicas: 1
    readyReplicas: 1
