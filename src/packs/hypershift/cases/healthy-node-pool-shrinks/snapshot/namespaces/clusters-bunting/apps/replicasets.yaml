apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    generation: 1
    name: control-plane-operator-rrrgz9blgh
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 21a5c81b-b800-410a-9d70-b2405ce99aea
    resourceVersion: '12837495'
    uid: 3639b167-a1e2-4eef-818d-d6acde5fd605
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: rrrgz9blgh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    generation: 1
    name: cluster-api-86vxhlgdnz
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 7ad18dc2-226e-4cbc-bc43-476b675de018
    resourceVersion: '9894195'
    uid: 246f81ab-7937-457d-b0de-8a385096be00
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: 86vxhlgdnz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    generation: 1
    name: capi-provider-ng7rx2prnj
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 4acf2422-9007-4c52-a437-b5d0acbc138a
    resourceVersion: '13891092'
    uid: 086e5009-0103-41ea-8131-bfebd91ee12f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: ng7rx2prnj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    generation: 1
    name: kube-apiserver-4c6t8cbx9t
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: cd1c508c-c917-4d68-82ea-f5e01e1723ca
    resourceVersion: '6342754'
    uid: ec07e6ce-c6f9-4af7-a5ac-b2d2b5776982
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: 4c6t8cbx9t
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
