apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: baremetal-operator
    uid: 1dda41da-6f34-4cbd-a6a7-cba139cc5c1a
    creationTimestamp: '2026-09-16T02:20:41Z'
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
      lastTransitionTime: '2026-09-20T02:20:41Z'
      reason: MinimumReplicasAvailable
