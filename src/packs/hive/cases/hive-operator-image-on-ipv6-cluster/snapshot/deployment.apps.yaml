apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: hive-operator
    uid: d7c132a5-ee33-4970-a67e-cd5eb763f817
    creationTimestamp: '2026-11-21T08:44:41Z'
    namespace: hive
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-operator
    template:
      metadata:
        labels:
          app: hive-operator
      spec:
        containers:
        - name: hive-operator
          image: registry.example.com/hive-operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-21T08:44:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
