apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: karpenter-5648b3be5
    uid: 9f0d1744-e81f-4e61-b480-874e7ab1c0ea
    creationTimestamp: '2026-09-07T14:31:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: karpenter
      uid: 81e71a0f-d60b-482e-be03-e118661947f1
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: jobs-5d9a17cb7
    uid: 99189cc8-ec4a-4735-8d78-a656583c216b
    creationTimestamp: '2026-10-17T14:30:11Z'
    namespace: shop
    labels:
      app: jobs
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: jobs
      uid: 5cdb62a9-c81d-4c86-b687-4a48e06daafe
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: jobs
  status:
    replicas: 1
    readyReplicas: 0
