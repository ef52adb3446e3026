apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capa-controller-manager-48f03dba6
    uid: 5b1d0602-7b45-4b6d-ad08-584d5743f888
    creationTimestamp: '2026-06-25T14:24:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capa-controller-manager
      uid: 5feb17b7-81b4-40ca-a9ed-61f733cafc1d
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
