---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
      pod-template-hash: grnjlvm4q
    name: machine-api-controllers-grnjlvm4q
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: f908d39d-e10c-45c8-b189-00aa9252d710
    uid: 6e15cb56-376a-4289-8d86-a6c48b72bd1e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: grnjlvm4q
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
