apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: baremetal-operator
    uid: dfd1cd5e-8046-4f22-a3f6-72a94768d27b
    creationTimestamp: '2026-07-29T13:40:41Z'
    namespace: metal3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: baremetal-operator
    template:
      metadata:
        labels:
          app: baremetal-operator
      spec:
        containers:
        - name: manager
          image: registry.example.com/baremetal-operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-02T13:40:41Z'
      reason: MinimumReplicasAvailable
