apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    generation: 1
    name: machine-approver-dg5twhj66z
    namespace: openshift-cluster-machine-approver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-approver
      uid: 07ffed09-de39-428b-98fa-6f266b411f7f
    resourceVersion: '9303741'
    uid: a549ec84-061c-4896-8024-a58cb2d7049b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-approver
        pod-template-hash: dg5twhj66z
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
