apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: helm-controller-19620800f
    uid: 266edb2c-9c42-41ab-887c-84fcbae8ff33
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
    labels:
      app: helm-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: helm-controller
      uid: ab9302a0-038f-434c-912a-4d6e8a0f1c5a
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
  status:
    replicas: 1
    readyReplicas: 1
