apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: db36bb8c-95db-4f01-a803-2f25be44cf4b
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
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
      lastTransitionTime: '2026-11-15T16:43:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-provider
    uid: bdbf6403-c946-4d02-bfdd-91b3fde718d4
    creationTimestamp: '2026-11-15T16:40:41Z'
    namespace: clusters-larch
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
    template:
      metadata:
        labels:
          app: capi-provider
      spec:
        containers:
        - name: manager
          image: registry.example.com/capi-provider:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-11-15T16:44:35Z'
      reason: MinimumReplicasAvailable
