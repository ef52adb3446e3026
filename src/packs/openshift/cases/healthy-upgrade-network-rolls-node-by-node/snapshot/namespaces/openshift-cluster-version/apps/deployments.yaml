apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    labels:
      app: cluster-version-operator
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '4054648'
    uid: 0c26a65e-fc77-4f9b-966f-e1dc604f8a87
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
    template:
      metadata:
        labels:
          app: cluster-version-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-02-11T20:13:10Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:12:00Z'
      message: ReplicaSet "cluster-version-operator-7n7nnlbb42" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
