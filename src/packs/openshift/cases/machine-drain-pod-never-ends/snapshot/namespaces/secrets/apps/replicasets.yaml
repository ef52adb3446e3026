---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: vault
      pod-template-hash: 4z5p4dhjx
    name: vault-4z5p4dhjx
    namespace: secrets
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: vault
      uid: 674d460a-45c6-4552-a439-b0d77235a518
    uid: 2a915cfc-5e7a-4c81-932f-68a3dea46c08
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vault
        pod-template-hash: 4z5p4dhjx
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
