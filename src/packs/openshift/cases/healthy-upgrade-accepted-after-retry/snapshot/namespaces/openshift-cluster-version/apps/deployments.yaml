apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    labels:
      app: cluster-version-operator
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '11814846'
    uid: dd86b53f-cb9b-4550-84a7-4a8b512131be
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
        - image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-09-16T19:06:08Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-16T19:06:00Z'
      message: ReplicaSet "cluster-version-operator-w7n284v7zk" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
