apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    labels:
      app: cluster-version-operator
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '1664607'
    uid: ca29ec7e-8ab0-49c6-bab3-5848e2f0d431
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
        - image: quay.io/openshift/okd@sha256:9c245f10fc0bc7006d4ae48d16250cf6531885100ea65d588439c1de3e7dde00
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2023-07-31T13:59:12Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-07-31T09:40:00Z'
      message: ReplicaSet "cluster-version-operator-p6mcx77z6b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
