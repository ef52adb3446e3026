apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2023-07-31T09:40:00Z'
    generation: 1
    name: cluster-version-operator-p6mcx77z6b
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: ca29ec7e-8ab0-49c6-bab3-5848e2f0d431
    resourceVersion: '10683301'
    uid: 553a14a2-2c98-4a7f-bb57-aacc2499b71f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: p6mcx77z6b
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
