apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capd-controller-manager
    uid: 4330534e-e472-4854-a5a5-1598b57abad7
    creationTimestamp: '2026-07-01T15:59:41Z'
    namespace: capd-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capd-controller-manager
    template:
      metadata:
        labels:
          app: capd-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capd-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-05T15:59:41Z'
      reason: MinimumReplicasAvailable
