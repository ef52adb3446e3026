apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    name: control-plane-operator-szlz82w95g
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 0bb967d0-8031-483a-a6ea-a073e65dec9d
    resourceVersion: '13531437'
    uid: 2c00dab7-5ae9-44ac-852f-f51076bdb52a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: szlz82w95g
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    name: cluster-api-jf7xxxhnx5
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 75f59520-cc05-4e71-995b-fba8580bfb0f
    resourceVersion: '7241051'
    uid: add32019-5529-4e59-a171-65dacf81cf82
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: jf7xxxhnx5
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    name: capi-provider-kdwr2j6prz
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 08bb7c30-82d0-4732-959c-70b3f21ce01d
    resourceVersion: '3536188'
    uid: da955d5a-0748-4c97-8d63-481783cdee6d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: kdwr2j6prz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    name: kube-apiserver-fdrt6dqjj7
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: b2f9fcf3-3cc0-412c-ba28-344ccc0f2e0f
    resourceVersion: '9997931'
    uid: c93cc877-c25d-40a8-9199-db178eda6114
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: fdrt6dqjj7
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
