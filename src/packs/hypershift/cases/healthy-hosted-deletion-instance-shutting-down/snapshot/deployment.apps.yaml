apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: 152eac24-6f2d-4860-8aef-6bc2e3bb844a
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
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
      lastTransitionTime: '2026-08-29T06:14:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: operator
    uid: fff5206b-8728-4ece-948e-eb89e39781c6
    creationTimestamp: '2026-08-25T06:14:41Z'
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
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-provider
    uid: bd796bc9-886d-43b4-a217-83fe231bbbfe
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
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
      lastTransitionTime: '2026-08-29T06:14:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cluster-api
    uid: 6bc61226-8ec9-4bd1-8b0b-5cc485f5127b
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
    template:
      metadata:
        labels:
          app: cluster-api
      spec:
        containers:
        - name: manager
          image: registry.example.com/cluster-api:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
      reason: MinimumReplicasAvailable
