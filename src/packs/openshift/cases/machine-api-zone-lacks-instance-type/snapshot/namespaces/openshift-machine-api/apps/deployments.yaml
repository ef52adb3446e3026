---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
    name: machine-api-controllers
    namespace: openshift-machine-api
    uid: 4960246b-ec73-4c8f-bf3c-1b3537d98d9d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
    template:
      metadata:
        labels:
          app: machine-api-controllers
      spec:
        containers:
        - image: registry.corp.example/mirror/machine-controller:v1
          name: machine-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "machine-api-controllers-rmfktd2bm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
