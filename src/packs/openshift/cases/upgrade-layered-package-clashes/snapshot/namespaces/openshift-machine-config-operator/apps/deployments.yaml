apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    labels:
      app: machine-config-controller
    name: machine-config-controller
    namespace: openshift-machine-config-operator
    resourceVersion: '3470106'
    uid: 212e81c0-b159-43e7-8cdf-a4acc1101b0f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
    template:
      metadata:
        labels:
          app: machine-config-controller
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
          name: machine-config-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2021-01-21T13:39:29Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:36:00Z'
      message: ReplicaSet "machine-config-controller-6mdsbkb8rv" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
