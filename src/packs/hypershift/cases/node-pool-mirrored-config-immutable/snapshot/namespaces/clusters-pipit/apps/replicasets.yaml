apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    generation: 1
    name: control-plane-operator-9vqtwlggv7
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: e84f929b-3f1c-47f6-8ee0-7c54607baaeb
    resourceVersion: '9697581'
    uid: 5d4c55c7-d230-4fbe-b0c9-cd9c5eee5512
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 9vqtwlggv7
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    generation: 1
    name: cluster-api-xrvlrkzdm6
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 21f80052-b76c-4757-a6ac-530280883c62
    resourceVersion: '374602'
    uid: 2c0462c2-9e0a-40bc-8ec8-7c9e3647936b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: xrvlrkzdm6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    generation: 1
    name: capi-provider-8nqbrjhlqw
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: e54a252b-87d6-4a2e-a6e4-57294243c7b1
    resourceVersion: '13609338'
    uid: f443239b-8b9f-48d3-b52e-d35cfbcab5fe
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: 8nqbrjhlqw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    generation: 1
    name: kube-apiserver-m22mcqm4cz
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 6d8c4b16-eee9-4ebe-b879-12f2b142bb89
    resourceVersion: '13694788'
    uid: 1b76388e-9f27-4a56-8b3d-5c21240af15f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: m22mcqm4cz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
