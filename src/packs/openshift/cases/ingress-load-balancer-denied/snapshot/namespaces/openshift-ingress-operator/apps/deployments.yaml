---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      app: ingress-operator
    name: ingress-operator
    namespace: openshift-ingress-operator
    uid: 89391ebc-31f4-43a5-9e1b-37c0da582ee6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ingress-operator
    template:
      metadata:
        labels:
          app: ingress-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: ReplicaSet "ingress-operator-fd89hjzrr" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
