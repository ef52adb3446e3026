apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-controller-manager
    uid: a1b8e0aa-e757-45c0-8d71-1b8eb5376fee
    creationTimestamp: '2026-08-14T08:11:41Z'
    namespace: capi-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capi-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-18T08:11:41Z'
      reason: MinimumReplicasAvailable
