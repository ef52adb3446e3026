apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: karpenter-5648b3be5
    uid: b2c22450-c1d5-485d-8934-d412fa51c4f6
    creationTimestamp: '2026-07-21T01:51:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: karpenter
      uid: 294e3c46-98a3-40dc-96e3-4566b7e10940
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
