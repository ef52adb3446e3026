apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    generation: 1
    name: control-plane-operator-fl44nc7s66
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 7467abee-6714-489b-8a48-3bdbbd9f2a00
    resourceVersion: '1467221'
    uid: e95118f3-85db-4064-9e56-ceaddd355645
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: fl44nc7s66
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    generation: 1
    name: cluster-api-87k7526bj7
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 8a4a4b69-ea24-4a8b-bf35-f606de525623
    resourceVersion: '12101413'
    uid: 2dc506ea-bd49-4203-9b77-89043ae84609
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: 87k7526bj7
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    generation: 1
    name: capi-provider-kxcpnbkpnd
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 47c975b5-482a-44dd-83e7-feb6fa39059f
    resourceVersion: '15804293'
    uid: b770d2d3-3ec7-4333-8cb7-44815cd9fc29
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: kxcpnbkpnd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    generation: 1
    name: kube-apiserver-n5phxkxzhm
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 02389b79-cd47-4964-97dd-0178cdb8c8a2
    resourceVersion: '11657400'
    uid: 34b2c68f-bf36-4159-b9b4-a2e0ba662ded
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: n5phxkxzhm
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
