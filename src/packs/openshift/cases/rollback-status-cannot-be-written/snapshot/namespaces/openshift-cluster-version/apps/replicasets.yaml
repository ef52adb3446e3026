apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2023-04-26T13:05:00Z'
    generation: 1
    name: cluster-version-operator-pmrgj7lld9
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 4693d39b-232b-40fc-ab62-83b1b5377ba1
    resourceVersion: '13253293'
    uid: 47bd75ca-aa8d-4d69-a26b-1a759c00e09a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: pmrgj7lld9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
