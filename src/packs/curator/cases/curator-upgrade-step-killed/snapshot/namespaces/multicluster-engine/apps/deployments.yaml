---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-curator-controller
    name: cluster-curator-controller
    namespace: multicluster-engine
    uid: 0b6bdcb1-630f-45a6-9a9e-f9e91615d8b6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-curator-controller
    template:
      metadata:
        labels:
          app: cluster-curator-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "cluster-curator-controller-lh4rh48bc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
