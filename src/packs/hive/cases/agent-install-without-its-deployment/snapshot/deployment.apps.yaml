apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: assisted-service
    uid: f8ac5a85-21c9-45e6-833c-8901c98ae9ca
    creationTimestamp: '2026-07-30T18:47:41Z'
    namespace: multicluster-engine
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: assisted-service
    template:
      metadata:
        labels:
          app: assisted-service
      spec:
        containers:
        - name: assisted-service
          image: registry.example.com/assisted-service:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-03T18:47:41Z'
      reason: MinimumReplicasAvailable
