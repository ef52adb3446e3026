apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 7d396871-daf7-452f-92b5-e6593bb67a53
    creationTimestamp: '2026-11-12T01:17:41Z'
    namespace: clusters-yew
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: a1bbb4b4-fabd-44ba-910f-6c60bd4f52f2
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
  status:
    replicas: 1
    readyReplicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: operator-06e55b633
    uid: 5287d66e-29e2-4369-82cf-f7f1329a7224
    creationTimestamp: '2026-10-03T01:58:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: operator
      uid: 4334cee0-f924-4037-8f53-9e3df36bdadc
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
