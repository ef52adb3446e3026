apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-09-16T19:06:00Z'
    generation: 1
    name: cluster-version-operator-w7n284v7zk
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: dd86b53f-cb9b-4550-84a7-4a8b512131be
    resourceVersion: '9452373'
    uid: bd1c10d9-6728-4c5c-8c93-f40dc57af2f2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: w7n284v7zk
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
