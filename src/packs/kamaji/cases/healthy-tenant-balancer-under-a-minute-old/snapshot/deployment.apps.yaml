apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: kamaji
    uid: affb4e96-9d24-4b6f-8e6c-95c494488dff
    creationTimestamp: '2026-09-14T21:13:41Z'
    namespace: kamaji-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
    template:
      metadata:
        labels:
          app: kamaji
      spec:
        containers:
        - name: manager
          image: registry.example.com/kamaji:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-18T21:13:41Z'
      reason: MinimumReplicasAvailable
