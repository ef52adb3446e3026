apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
    name: machine-api-controllers
    namespace: openshift-machine-api
    resourceVersion: '2038261'
    uid: e07115ca-8e91-4c10-be97-9e2476bbccd4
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
        - image: quay.io/openshift/okd-content@sha256:61946da5ea176866218a713d560d2826b03fccc8cc988077a0c430ae90c50cf7
          name: machine-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-10T13:29:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-10T12:03:00Z'
      message: ReplicaSet "machine-api-controllers-pkbmcxk2pv" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
