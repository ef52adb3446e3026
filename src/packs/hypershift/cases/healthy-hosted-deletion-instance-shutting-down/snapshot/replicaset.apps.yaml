apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 19bbea22-c422-4e92-95b6-c5853c44db90
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: 152eac24-6f2d-4860-8aef-6bc2e3bb844a
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: operator-06e55b633
    uid: 9f36a1a8-7579-462d-bdeb-5636bae34041
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: operator
      uid: fff5206b-8728-4ece-948e-eb89e39781c6
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-provider-1f12be80d
    uid: 4679c7fe-9d89-429b-85e1-34e2ea1af479
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: capi-provider
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-provider
      uid: bd796bc9-886d-43b4-a217-83fe231bbbfe
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cluster-api-042e4f7e1
    uid: b76cb4f0-45ba-47cf-b73f-ba7ba90340c5
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: cluster-api
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: cluster-api
      uid: 6bc61226-8ec9-4bd1-8b0b-5cc485f5127b
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
  status:
    replicas: 1
    readyReplicas: 1
