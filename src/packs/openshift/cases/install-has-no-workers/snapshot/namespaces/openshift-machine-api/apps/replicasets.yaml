---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
      pod-template-hash: stlq4c8xk
    name: machine-api-controllers-stlq4c8xk
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: af1b650c-747b-416c-aa50-55d34ecb5a2a
    uid: 57aac9b2-cebe-4885-8e98-40c4e939fe88
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: stlq4c8xk
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
