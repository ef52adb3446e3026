apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: karpenter
    uid: a2956a35-4618-4d50-a39b-31f1a0d4d5e3
    creationTimestamp: '2026-09-08T19:38:41Z'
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
      lastTransitionTime: '2026-09-12T19:38:41Z'
      reason: MinimumReplicasAvailable
