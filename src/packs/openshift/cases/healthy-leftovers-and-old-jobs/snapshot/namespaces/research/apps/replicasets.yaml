---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: batch-ui
      pod-template-hash: 8zph6pc5c
    name: batch-ui-8zph6pc5c
    namespace: research
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: batch-ui
      uid: cdeb6363-82fd-4e9c-9e19-16c07d07d16c
    uid: 601dc093-5a90-4b2b-a644-2dcc83725345
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: batch-ui
        pod-template-hash: 8zph6pc5c
  status:
    replicas: 0
kind: ReplicaSetList
