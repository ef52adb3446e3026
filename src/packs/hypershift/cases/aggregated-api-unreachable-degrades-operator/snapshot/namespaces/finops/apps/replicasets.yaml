---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cost-api
      pod-template-hash: 5kcm6s47q
    name: cost-api-5kcm6s47q
    namespace: finops
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cost-api
      uid: 3537d247-63f8-44bd-84b4-752272d45c70
    uid: 9e1482af-d534-4162-b87f-7e18b7475aa0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cost-api
        pod-template-hash: 5kcm6s47q
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
