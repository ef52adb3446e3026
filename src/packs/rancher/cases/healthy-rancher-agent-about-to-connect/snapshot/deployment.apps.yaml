apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    uid: eeaddeb6-71ef-4c33-8db2-e5d1c7f549d3
    creationTimestamp: '2026-09-12T10:59:41Z'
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
      lastTransitionTime: '2026-09-16T10:59:41Z'
      reason: MinimumReplicasAvailable
