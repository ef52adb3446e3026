apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    name: control-plane-operator-mlhh9d7j9h
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: cd90d01b-c693-48cb-8d8b-43bb0a8e52d4
    resourceVersion: '220126'
    uid: f50b30f8-c9b2-41c2-8264-a58fbd1f7b66
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: mlhh9d7j9h
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    name: cluster-api-8q6m4gjc4p
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 46fbc50d-d0a1-477b-a5cd-c27eded84446
    resourceVersion: '1225026'
    uid: 886207ad-092d-428f-918d-a3990f7af050
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: 8q6m4gjc4p
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    name: capi-provider-2sk4hxsmzj
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 3b33a96c-5a13-4df0-9a6f-4e7dc6a01350
    resourceVersion: '15921405'
    uid: e6643cea-3ecf-4e96-be9a-9ccb65a6d229
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: 2sk4hxsmzj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    name: kube-apiserver-8j6bmjj88z
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 40020a33-2eac-490e-99d3-6add9d35d692
    resourceVersion: '14776110'
    uid: aae553bb-11ee-4367-b6cc-01fc150a457a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: 8j6bmjj88z
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
