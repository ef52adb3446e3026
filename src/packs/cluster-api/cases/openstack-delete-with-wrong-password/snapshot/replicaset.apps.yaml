apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capo-controller-manager-b3c594468
    uid: 97f0c447-3c7e-406b-b1b8-e4ae349ad522
    creationTimestamp: '2026-06-28T00:38:41Z'
    namespace: capo-system
    labels:
      app: capo-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capo-controller-manager
      uid: 5e7b0893-03f3-451c-867d-d984419981ff
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-controller-manager-55cdcd316
    uid: 10df4439-6bbc-4837-80e0-3da13e77e5ff
    creationTimestamp: '2026-06-28T00:38:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-controller-manager
      uid: 80b14e04-eeb6-41da-9ba3-8f7db7567ea2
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
