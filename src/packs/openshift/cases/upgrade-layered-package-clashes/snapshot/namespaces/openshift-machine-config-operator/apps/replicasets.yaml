apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2021-01-21T13:36:00Z'
    generation: 1
    name: machine-config-controller-6mdsbkb8rv
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-config-controller
      uid: 212e81c0-b159-43e7-8cdf-a4acc1101b0f
    resourceVersion: '16391118'
    uid: f79484a9-ba3e-4004-9a4f-715320e5ab90
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
        pod-template-hash: 6mdsbkb8rv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
