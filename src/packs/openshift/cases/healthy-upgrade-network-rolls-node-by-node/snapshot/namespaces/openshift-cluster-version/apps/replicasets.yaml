apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-02-11T20:12:00Z'
    generation: 1
    name: cluster-version-operator-7n7nnlbb42
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 0c26a65e-fc77-4f9b-966f-e1dc604f8a87
    resourceVersion: '16321798'
    uid: e5bb71a8-97f3-472e-8656-a81104ca6ffa
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: 7n7nnlbb42
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
