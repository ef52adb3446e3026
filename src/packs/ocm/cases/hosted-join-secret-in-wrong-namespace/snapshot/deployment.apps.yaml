apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: klusterlet
    uid: 848df089-342e-4d5d-a583-53af7eae1ba4
    creationTimestamp: '2026-08-28T20:18:41Z'
    namespace: open-cluster-management
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: klusterlet
    template:
      metadata:
        labels:
          app: klusterlet
      spec:
        containers:
        - name: klusterlet
          image: registry.example.com/klusterlet:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-28T20:21:17Z'
      reason: MinimumReplicasAvailable
