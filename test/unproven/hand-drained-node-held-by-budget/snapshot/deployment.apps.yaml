apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: karpenter
    uid: 294e3c46-98a3-40dc-96e3-4566b7e10940
    creationTimestamp: '2026-07-21T01:51:41Z'
    namespace: kube-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
    template:
      metadata:
        labels:
          app: karpenter
      spec:
        containers:
        - name: controller
          image: registry.example.com/karpenter:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-25T01:51:41Z'
      reason: MinimumReplicasAvailable
