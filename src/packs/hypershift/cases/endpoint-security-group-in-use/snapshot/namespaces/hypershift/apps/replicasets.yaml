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
      pod-template-hash: jsvv6lq2c
    name: operator-jsvv6lq2c
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: b7510482-20d4-4455-b0a0-eff520e2196b
    uid: 6c952d25-81de-474a-b61a-8b5af5039b51
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: jsvv6lq2c
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
