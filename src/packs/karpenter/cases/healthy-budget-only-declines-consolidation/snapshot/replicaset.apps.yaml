apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: karpenter-5648b3be5
    uid: 27ffdee8-cc90-4221-9980-da2f666b83e7
    creationTimestamp: '2026-09-08T19:38:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: karpenter
      uid: a2956a35-4618-4d50-a39b-31f1a0d4d5e3
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
  status:
    replicas: 1
    readyReplicas: 1
