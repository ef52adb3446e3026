apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capa-controller-manager
    uid: 3d71b856-6dc1-4690-bafc-5bbc7a8cc02e
    creationTimestamp: '2026-09-30T15:44:41Z'
    namespace: capa-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
    template:
      metadata:
        labels:
          app: capa-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capa-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-04T15:44:41Z'
      reason: MinimumReplicasAvailable
