apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capz-controller-manager
    uid: f82e0478-512d-4f59-864f-52a7e37c9aa3
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: capz-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
    template:
      metadata:
        labels:
          app: capz-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capz-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
      reason: MinimumReplicasAvailable
