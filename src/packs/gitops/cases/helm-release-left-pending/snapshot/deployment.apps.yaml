apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: helm-controller
    uid: ab9302a0-038f-434c-912a-4d6e8a0f1c5a
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
    template:
      metadata:
        labels:
          app: helm-controller
      spec:
        containers:
        - name: manager
          image: registry.example.com/helm-controller:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-04T23:54:41Z'
      reason: MinimumReplicasAvailable
