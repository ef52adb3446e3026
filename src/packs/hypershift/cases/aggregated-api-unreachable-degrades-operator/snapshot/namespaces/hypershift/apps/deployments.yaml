---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    uid: 57e4238c-e597-4fb4-9fa2-2d1462a62b4f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
    template:
      metadata:
        labels:
          app: operator
          name: operator
      spec:
        containers:
        - image: registry.corp.example/mirror/operator:v1
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "operator-kbvrlxc9w" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
