apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capa-controller-manager
    uid: 50efcd03-2c58-4d59-a43b-5119dc1dee07
    creationTimestamp: '2026-08-13T03:04:41Z'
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
      lastTransitionTime: '2026-08-17T03:04:41Z'
      reason: MinimumReplicasAvailable
