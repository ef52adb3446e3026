---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:18:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default
    namespace: openshift-ingress
    uid: bcee2b8d-d8ba-469e-a1ab-8bac8f9a8a37
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: router-default
    template:
      metadata:
        labels:
          app: router-default
      spec:
        containers:
        - image: registry.corp.example/mirror/router:v1
          name: router
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      message: ReplicaSet "router-default-x5bq6vw65" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
