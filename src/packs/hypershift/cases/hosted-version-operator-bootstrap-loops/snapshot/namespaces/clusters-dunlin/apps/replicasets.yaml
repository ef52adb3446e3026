apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    name: control-plane-operator-26rrwg5gpk
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 90770096-b1d6-4f2b-8f56-841417bb0ad2
    resourceVersion: '16503510'
    uid: f66d46a1-1fe3-4e52-87ac-ed3f60bc77e2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 26rrwg5gpk
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    name: cluster-api-dh24vhsvqx
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 53ce9129-ab8d-4af9-a4d0-cd31ce1bef13
    resourceVersion: '12122440'
    uid: b3b4434c-409a-4066-8a91-472a0a90840d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: dh24vhsvqx
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    name: capi-provider-gk7lqsrb5c
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: dfd59c85-cea5-43f6-b553-e0415e5c4c12
    resourceVersion: '3569447'
    uid: d3178745-8da8-430b-942f-77b0351b2c9d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: gk7lqsrb5c
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    name: kube-apiserver-rh7k2gjtfl
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 75a8756f-3608-4dbc-bcdb-3db961ef01d2
    resourceVersion: '7077787'
    uid: 33f94e28-297d-4700-8c35-83e0950b4ef2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: rh7k2gjtfl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-25T09:44:00Z'
    generation: 1
    name: cluster-version-operator-vbsnpbcpnq
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 04c00783-b209-4787-8b2c-c5935a2b7174
    resourceVersion: '11750948'
    uid: 71e4967c-a4bd-48a1-85a6-c382117b2a65
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: vbsnpbcpnq
  status:
    observedGeneration: 1
    replicas: 1
kind: List
