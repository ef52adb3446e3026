apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    uid: f4fbc8ab-d012-461a-9e39-c39288986864
    creationTimestamp: '2026-07-24T17:12:41Z'
    namespace: cattle-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
    template:
      metadata:
        labels:
          app: rancher
      spec:
        containers:
        - name: rancher
          image: registry.example.com/rancher:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-28T17:12:41Z'
      reason: MinimumReplicasAvailable
