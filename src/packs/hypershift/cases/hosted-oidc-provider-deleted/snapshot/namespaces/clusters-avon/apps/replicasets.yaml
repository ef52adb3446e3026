---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: fg6x8f52x
    name: control-plane-operator-fg6x8f52x
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: b9c6b6b4-c168-4cc4-ab36-32237d823d30
    uid: 3f431961-2328-4fdb-8ba2-28289cfc7d19
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: fg6x8f52x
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
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: l7n7m99sl
    name: capi-provider-l7n7m99sl
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 9155b5b1-f686-4e66-b216-59696aabfd42
    uid: 5f72cf89-434e-4240-af80-cfbdedcb969c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
        pod-template-hash: l7n7m99sl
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
      pod-template-hash: 2pz7lw6q4
    name: cluster-api-2pz7lw6q4
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 49098422-009b-453e-909e-e278230fc18f
    uid: 2cb039cd-d497-4f50-b3ee-632bd2bd16c5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: 2pz7lw6q4
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
