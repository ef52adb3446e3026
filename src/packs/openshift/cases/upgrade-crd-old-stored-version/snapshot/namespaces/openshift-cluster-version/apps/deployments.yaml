apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    labels:
      app: cluster-version-operator
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '8088942'
    uid: c43d4817-075e-466e-90ff-503f922a0aac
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
        - image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-02T10:05:13Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:00:00Z'
      message: ReplicaSet "cluster-version-operator-gd6jjgmdhv" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
