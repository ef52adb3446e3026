apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-controller-manager-55cdcd316
    uid: 99bc47e4-adb8-4734-9a09-7a7d0c7b2949
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-controller-manager
      uid: e89d12a8-9746-412f-9d12-63f03dbf0574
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
