apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capv-controller-manager
    uid: 96f16c95-c0b1-4186-a2ad-32b90e5c6448
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: capv-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capv-controller-manager
    template:
      metadata:
        labels:
          app: capv-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capv-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
      reason: MinimumReplicasAvailable
