apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-controller-manager-55cdcd316
    uid: fff0c034-8d63-4c4c-8c64-9a3495702e45
    creationTimestamp: '2026-08-19T04:39:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-controller-manager
      uid: f0c53193-723c-4398-9b8f-e355064efb66
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
