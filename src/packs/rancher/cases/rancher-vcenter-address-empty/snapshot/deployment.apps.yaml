apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    uid: cc438e5b-4503-4a25-9602-0037c2d7020b
    creationTimestamp: '2026-07-25T22:19:41Z'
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
      lastTransitionTime: '2026-07-29T22:19:41Z'
      reason: MinimumReplicasAvailable
