apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capd-controller-manager-78064933c
    uid: 329eb6b3-e8d8-4c79-8757-6faffbac2067
    creationTimestamp: '2026-07-01T15:59:41Z'
    namespace: capd-system
    labels:
      app: capd-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capd-controller-manager
      uid: 4330534e-e472-4854-a5a5-1598b57abad7
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capd-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
