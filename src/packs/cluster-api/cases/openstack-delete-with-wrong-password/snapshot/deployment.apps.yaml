apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capo-controller-manager
    uid: 5e7b0893-03f3-451c-867d-d984419981ff
    creationTimestamp: '2026-06-28T00:38:41Z'
    namespace: capo-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
    template:
      metadata:
        labels:
          app: capo-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capo-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-02T00:38:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-controller-manager
    uid: 80b14e04-eeb6-41da-9ba3-8f7db7567ea2
    creationTimestamp: '2026-06-28T00:38:41Z'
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
      lastTransitionTime: '2026-07-02T00:38:41Z'
      reason: MinimumReplicasAvailable
