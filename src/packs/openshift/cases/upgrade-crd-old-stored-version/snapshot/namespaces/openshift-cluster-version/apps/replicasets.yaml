apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-06-02T10:00:00Z'
    generation: 1
    name: cluster-version-operator-gd6jjgmdhv
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: c43d4817-075e-466e-90ff-503f922a0aac
    resourceVersion: '14298300'
    uid: d41ba936-cdd9-4750-9aac-a3bfb2eb72ea
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: gd6jjgmdhv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
