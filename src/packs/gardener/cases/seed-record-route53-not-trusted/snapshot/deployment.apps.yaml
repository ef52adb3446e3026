apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: gardener-extension-provider-aws
    uid: fa660be5-6652-4610-9304-3c1f5833099e
    creationTimestamp: '2026-11-20T13:05:41Z'
    namespace: extension-provider-aws-k4p7z
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
    template:
      metadata:
        labels:
          app: gardener-extension-provider-aws
      spec:
        containers:
        - name: manager
          image: registry.example.com/gardener-extension-provider-aws:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-11-20T13:09:53Z'
      reason: MinimumReplicasAvailable
