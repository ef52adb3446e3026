apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-controller-manager
    uid: e89d12a8-9746-412f-9d12-63f03dbf0574
    creationTimestamp: '2026-06-29T05:45:41Z'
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
      lastTransitionTime: '2026-07-03T05:45:41Z'
      reason: MinimumReplicasAvailable
