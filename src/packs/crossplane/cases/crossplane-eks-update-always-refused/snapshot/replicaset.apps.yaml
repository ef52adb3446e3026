apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: provider-aws-b82c06871
    uid: ffb5d12b-f7cc-46e6-b3d2-3923850dc2d3
    creationTimestamp: '2026-07-27T03:26:41Z'
    namespace: crossplane-system
    labels:
      app: provider-aws
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: provider-aws
      uid: 69e8f5e0-beb7-43b8-8514-bfdb8f5dfc7a
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws
  status:
    replicas: 1
    readyReplicas: 1
