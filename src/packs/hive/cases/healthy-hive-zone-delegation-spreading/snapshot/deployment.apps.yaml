apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: hive-controllers
    uid: 805a5a82-7511-4ff9-8392-3fe634dae135
    creationTimestamp: '2026-09-05T04:17:41Z'
    namespace: hive
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
    template:
      metadata:
        labels:
          app: hive-controllers
      spec:
        containers:
        - name: manager
          image: registry.example.com/hive-controllers:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-09T04:17:41Z'
      reason: MinimumReplicasAvailable
