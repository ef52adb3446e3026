apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default
    namespace: openshift-ingress
    resourceVersion: '14873362'
    uid: 5bf82bad-3120-414d-b1c6-97d1d926c30f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: router-default
    template:
      metadata:
        labels:
          app: router-default
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
          name: router
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-04-08T03:13:15Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T03:13:00Z'
      message: ReplicaSet "router-default-tgjr2t5nbn" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
kind: List
