---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
      pod-template-hash: c589k5r5r
    name: operator-c589k5r5r
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: bc7a93cc-f9ac-4593-bc9f-a627ce4ca8fc
    uid: d2bd994a-45ec-4d81-8cf0-770b4aa53325
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: c589k5r5r
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
