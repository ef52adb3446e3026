apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    labels:
      app: network-operator
    name: network-operator
    namespace: openshift-network-operator
    resourceVersion: '14450310'
    uid: 194cfc50-dc96-4937-a24b-ffa7cf3b685e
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
        - image: quay.io/openshift/okd-content@sha256:67b39eb313b27d5f258431796e85511600075a9a0d6e3ea6f91202a5d651b74f
          name: network-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-02-11T20:58:15Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:58:00Z'
      message: ReplicaSet "network-operator-76hssdjngj" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
