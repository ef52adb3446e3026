apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: provider-aws-eks-1887c02ab
    uid: cecf35f6-13ea-4a2c-abb2-62db86f91162
    creationTimestamp: '2026-09-13T16:06:41Z'
    namespace: crossplane-system
    labels:
      app: provider-aws-eks
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: provider-aws-eks
      uid: c1b1df40-316c-48fa-834a-019487cf386e
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks
  status:
    replicas: 1
    readyReplicas: 1
