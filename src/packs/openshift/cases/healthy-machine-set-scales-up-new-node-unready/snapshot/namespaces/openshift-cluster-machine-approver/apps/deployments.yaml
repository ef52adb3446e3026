apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    generation: 1
    labels:
      app: machine-approver
    name: machine-approver
    namespace: openshift-cluster-machine-approver
    resourceVersion: '3779586'
    uid: 07ffed09-de39-428b-98fa-6f266b411f7f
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
        - image: quay.io/openshift/okd-content@sha256:8455ef3030a6d34b96203fc4cb5649f914a39ba68a5d76dd41526ec910d45dd9
          name: machine-approver-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-10T13:29:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-10T12:03:00Z'
      message: ReplicaSet "machine-approver-dg5twhj66z" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
