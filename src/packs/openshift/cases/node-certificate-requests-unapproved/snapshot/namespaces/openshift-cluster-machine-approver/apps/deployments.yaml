---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-approver
    name: machine-approver
    namespace: openshift-cluster-machine-approver
    uid: 33e02ddb-16e4-42c8-97ce-0260dd3b3a19
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-approver
    template:
      metadata:
        labels:
          app: machine-approver
      spec:
        containers:
        - image: registry.corp.example/mirror/machine-approver-controller:v1
          name: machine-approver-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "machine-approver-898kmlgj7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
