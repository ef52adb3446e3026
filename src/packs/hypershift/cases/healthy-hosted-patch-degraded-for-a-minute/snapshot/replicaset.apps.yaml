apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 1bf20879-139e-40f4-96e6-5c86af89564a
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: 6f02a627-d226-42fe-a1a1-93e73652f557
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
    name: openshift-apiserver-9cef1890a
    uid: ad3f1ca4-7d3f-4c81-a2fd-9f0292ed92d3
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      app: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: openshift-apiserver
      uid: 1bc305bc-dd59-4ab0-a3a7-20bdef4d048e
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-apiserver
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: openshift-apiserver-5b8c6
    uid: 3f7f5370-c3c7-4724-822d-4562badd302e
    creationTimestamp: '2026-10-05T11:20:41Z'
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: openshift-apiserver
      uid: 1bc305bc-dd59-4ab0-a3a7-20bdef4d048e
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
  status:
    replicas: 1
