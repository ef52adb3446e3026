---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default
    namespace: openshift-ingress
    uid: 322c9b63-8cf7-40ba-90dd-7bc2923e8e00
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
    conditions:
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:22:00Z'
      message: ReplicaSet "router-default-vb7qcd8m4" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
