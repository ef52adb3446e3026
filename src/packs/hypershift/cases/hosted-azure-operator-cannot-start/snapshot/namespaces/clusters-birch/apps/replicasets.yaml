---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: qd42v76q5
    name: capi-provider-qd42v76q5
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: d4dfb614-983c-4f59-a473-7f77250e51ba
    uid: 2d880f0f-c936-4903-a12e-cb936ac6bf08
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
        pod-template-hash: qd42v76q5
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-api
      pod-template-hash: hrg8w7bbn
    name: cluster-api-hrg8w7bbn
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 5a4d3d7b-7f3c-4265-853b-fb64ccf14a74
    uid: b26e050c-8735-4a09-85a0-7e591e9bdc1b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: hrg8w7bbn
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T07:00:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: 2v2f4kkjl
    name: control-plane-operator-2v2f4kkjl
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 54998634-0dfc-45db-bffa-7d68ac53365c
    uid: 695abe10-3874-4ff9-a5b2-b7de5d8010bc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 2v2f4kkjl
  status:
    replicas: 1
kind: ReplicaSetList
