---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: gatehouse
    name: gatehouse
    namespace: gatehouse
    uid: a3b252fc-1110-4c22-8660-17f56c9997e7
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: gatehouse
    template:
      metadata:
        labels:
          app: gatehouse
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
      message: ReplicaSet "gatehouse-nb55vjw5m" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
kind: DeploymentList
