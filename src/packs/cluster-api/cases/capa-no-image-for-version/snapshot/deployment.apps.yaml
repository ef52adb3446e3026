apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capa-controller-manager
    uid: 5feb17b7-81b4-40ca-a9ed-61f733cafc1d
    creationTimestamp: '2026-06-25T14:24:41Z'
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
      lastTransitionTime: '2026-06-29T14:24:41Z'
      reason: MinimumReplicasAvailable
