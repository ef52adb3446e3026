---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: jgdchlcdw
    name: control-plane-operator-jgdchlcdw
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 353994c0-4ed9-414e-a453-7923bad1aa5c
    uid: 6d0dea8e-f083-42b8-86d2-14d53a2f51f2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: jgdchlcdw
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: 6zt5nzzlv
    name: capi-provider-6zt5nzzlv
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 4fef6571-6907-4ee9-b345-bff715752ac4
    uid: 0ee69a10-a2d4-4b63-8f86-69fc3d6ec725
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
        pod-template-hash: 6zt5nzzlv
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
