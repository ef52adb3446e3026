apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: image-registry
    uid: e506e5b3-d541-4bbd-a920-6c9ba2b22684
    creationTimestamp: '2026-08-22T16:14:41Z'
    namespace: openshift-image-registry
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
    template:
      metadata:
        labels:
          app: image-registry
      spec:
        containers:
        - name: registry
          image: registry.example.com/image-registry:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-22T16:14:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
