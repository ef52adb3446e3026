apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-07-10T06:42:00Z'
    generation: 1
    name: cluster-version-operator-8k4fkk7sh4
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 192b327a-991f-487b-87c1-6f53d1aeaf22
    resourceVersion: '7146662'
    uid: db4b31f4-e1aa-4915-87d2-d6f18cfb2cc0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: 8k4fkk7sh4
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
