apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: provider-aws
    uid: 69e8f5e0-beb7-43b8-8514-bfdb8f5dfc7a
    creationTimestamp: '2026-07-27T03:26:41Z'
    namespace: crossplane-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws
    template:
      metadata:
        labels:
          app: provider-aws
      spec:
        containers:
        - name: manager
          image: registry.example.com/provider-aws:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-31T03:26:41Z'
      reason: MinimumReplicasAvailable
