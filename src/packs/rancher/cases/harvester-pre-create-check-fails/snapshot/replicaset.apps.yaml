apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: rancher-01b937b34
    uid: c2b927ac-d7d2-4b67-b863-71a1bfadffc9
    creationTimestamp: '2026-07-24T17:12:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: rancher
      uid: f4fbc8ab-d012-461a-9e39-c39288986864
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
