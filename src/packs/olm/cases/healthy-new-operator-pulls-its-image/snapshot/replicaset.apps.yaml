apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: backup-manager-fc98210e3
    uid: 296d5b7c-e230-4c29-a8f9-0ffc98f6ebf8
    creationTimestamp: '2026-10-13T23:09:41Z'
    namespace: backup
    labels:
      app: backup-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: backup-manager
      uid: 509d60f4-4567-405e-bb8d-2f47793e19af
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: backup-manager
  status:
    replicas: 1
    readyReplicas: 0
