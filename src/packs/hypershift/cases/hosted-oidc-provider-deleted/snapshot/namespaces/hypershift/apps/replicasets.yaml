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
      pod-template-hash: pqrvx4rhd
    name: operator-pqrvx4rhd
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 5bd73eaa-87c3-44c1-a853-697d1a43d290
    uid: 213b0681-17d2-42f1-bb4f-62424f0a8c84
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: pqrvx4rhd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
