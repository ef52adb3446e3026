apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: a450c6e6-9007-4fc8-932a-3b1d207e19ae
    creationTimestamp: '2026-11-13T02:05:41Z'
    namespace: clusters-ash
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - name: control-plane-operator
          image: registry.example.com/control-plane-operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-11-13T02:35:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: operator
    uid: 9933dca5-6930-4880-9b84-d32ec670d7d2
    creationTimestamp: '2026-10-04T07:05:41Z'
    namespace: hypershift
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
      spec:
        containers:
        - name: operator
          image: registry.example.com/operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-13T06:30:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
