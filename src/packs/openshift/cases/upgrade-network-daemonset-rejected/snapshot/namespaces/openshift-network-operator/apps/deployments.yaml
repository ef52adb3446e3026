apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    labels:
      app: network-operator
    name: network-operator
    namespace: openshift-network-operator
    resourceVersion: '12031393'
    uid: 32542bc1-d874-415f-80dd-5f6c4027d196
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
    template:
      metadata:
        labels:
          app: network-operator
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:9907f2ee9d0e047cd3d238f272a6df4392fb95907ed9b07d0bfa02d7bcb227f6
          name: network-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2023-11-03T07:51:44Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:49:00Z'
      message: ReplicaSet "network-operator-7zbmbqd7ld" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
