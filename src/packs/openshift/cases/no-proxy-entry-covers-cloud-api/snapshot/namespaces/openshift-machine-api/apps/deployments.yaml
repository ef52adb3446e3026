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
    uid: d87a0838-9a7f-4ced-a5b9-dcf19bebf990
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
        - env:
          - name: HTTP_PROXY
            value: http://egress.corp.example:3128
          - name: HTTPS_PROXY
            value: http://egress.corp.example:3128
          - name: NO_PROXY
            value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost,.googleapis.com
          image: registry.corp.example/mirror/machine-controller:v1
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
      message: ReplicaSet "machine-api-controllers-5vsjr5r8l" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
