---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: batch-ui
    name: batch-ui
    namespace: research
    uid: cdeb6363-82fd-4e9c-9e19-16c07d07d16c
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: batch-ui
    template:
      metadata:
        labels:
          app: batch-ui
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "batch-ui-8zph6pc5c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
kind: DeploymentList
