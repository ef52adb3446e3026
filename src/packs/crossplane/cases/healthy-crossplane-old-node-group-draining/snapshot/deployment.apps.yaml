apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: provider-aws-eks
    uid: c1b1df40-316c-48fa-834a-019487cf386e
    creationTimestamp: '2026-09-13T16:06:41Z'
    namespace: crossplane-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks
    template:
      metadata:
        labels:
          app: provider-aws-eks
      spec:
        containers:
        - name: manager
          image: registry.example.com/provider-aws-eks:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-17T16:06:41Z'
      reason: MinimumReplicasAvailable
