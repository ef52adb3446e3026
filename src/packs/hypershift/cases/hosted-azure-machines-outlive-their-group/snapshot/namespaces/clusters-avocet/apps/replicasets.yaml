apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    name: control-plane-operator-q6qsmlft2c
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: b2bb6e86-a6f3-40a2-9114-76239c777b2e
    resourceVersion: '14129496'
    uid: caffded8-b071-4bc6-b8e0-0a2b7cf8e654
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: q6qsmlft2c
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    name: cluster-api-9wvchkf2w7
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 014efac1-b317-435b-b753-689d45d25534
    resourceVersion: '15156327'
    uid: 13698b2e-fffc-4e2d-bdde-770b344e5f98
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: 9wvchkf2w7
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    name: capi-provider-s82wp7vmld
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: a1274470-efdd-489a-92e7-90a1f714b666
    resourceVersion: '7477947'
    uid: d25e5d45-30b4-4854-aacd-3752fdc8d633
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: s82wp7vmld
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    name: kube-apiserver-jbjf8j58nj
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: c8b2f1bc-8d88-4a17-8ec4-e2a675ebb9f1
    resourceVersion: '4459261'
    uid: e90e42a3-394f-4906-93c6-2d85dddb92b0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: jbjf8j58nj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
