apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-controller-manager-55cdcd316
    uid: cb4af6eb-2526-43ea-81f0-7725ed32e20e
    creationTimestamp: '2026-07-02T21:06:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-controller-manager
      uid: 3914ded5-8cbd-45f8-bf24-1d57045c38fd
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capz-controller-manager-9ca0e50ea
    uid: 84205083-f51b-46b6-9eac-ae8a23706367
    creationTimestamp: '2026-07-02T21:06:41Z'
    namespace: capz-system
    labels:
      app: capz-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capz-controller-manager
      uid: e493d850-34e1-4733-8105-469fe6aa64b2
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
