---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-approver
      pod-template-hash: 898kmlgj7
    name: machine-approver-898kmlgj7
    namespace: openshift-cluster-machine-approver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-approver
      uid: 33e02ddb-16e4-42c8-97ce-0260dd3b3a19
    uid: 484c6f9e-396c-46c2-85bc-a4ad76d8f331
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-approver
        pod-template-hash: 898kmlgj7
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
