apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: kustomize-controller
    uid: ed6691c7-38e4-4ebe-a7b7-a2e104748778
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kustomize-controller
    template:
      metadata:
        labels:
          app: kustomize-controller
      spec:
        containers:
        - name: manager
          image: registry.example.com/kustomize-controller:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-22T12:34:41Z'
      reason: MinimumReplicasAvailable
