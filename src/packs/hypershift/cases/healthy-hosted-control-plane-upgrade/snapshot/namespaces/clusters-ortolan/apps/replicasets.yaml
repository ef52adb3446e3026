apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    name: control-plane-operator-x569qqvbbd
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 64db2d58-f32b-48ff-b9e3-2a0d5cd10d07
    resourceVersion: '7889794'
    uid: d9cdac58-dcee-441d-817e-aa2bd7ce7375
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: x569qqvbbd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    name: cluster-api-wxl9n57f9t
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: f720c22f-4b56-49e1-a1d6-9748761cfde3
    resourceVersion: '5261390'
    uid: 9f0d47aa-630e-4450-b3a0-352d3b446814
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: wxl9n57f9t
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    name: capi-provider-xm8nnqhszd
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: f5f6016d-4832-4b71-9390-8248f2586b59
    resourceVersion: '16276286'
    uid: 72480f13-5fa9-475d-909d-1f5ce4bc6546
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: xm8nnqhszd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    name: kube-apiserver-cb6phhdjj2
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 85c37b27-9159-4087-b648-d671a6f6e21b
    resourceVersion: '5398092'
    uid: d4e14be3-4e39-44bc-a1d0-16c31ca1c880
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: cb6phhdjj2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-10-14T17:18:30Z'
    generation: 1
    name: packageserver-zjtktnh5wx
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: packageserver
      uid: 1206a7c9-7af3-4835-9d8c-730222532d3c
    resourceVersion: '7059436'
    uid: 38495ed6-d96c-4ca2-9e14-974b77829e67
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: packageserver
        pod-template-hash: zjtktnh5wx
  status:
    observedGeneration: 1
    replicas: 1
kind: List
