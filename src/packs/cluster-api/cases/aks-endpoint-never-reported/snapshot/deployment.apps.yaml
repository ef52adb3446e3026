apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-controller-manager
    uid: 3914ded5-8cbd-45f8-bf24-1d57045c38fd
    creationTimestamp: '2026-07-02T21:06:41Z'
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
      lastTransitionTime: '2026-07-06T21:06:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capz-controller-manager
    uid: e493d850-34e1-4733-8105-469fe6aa64b2
    creationTimestamp: '2026-07-02T21:06:41Z'
    namespace: capz-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
    template:
      metadata:
        labels:
          app: capz-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capz-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-06T21:06:41Z'
      reason: MinimumReplicasAvailable
