apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2023-11-03T07:49:00Z'
    generation: 1
    name: network-operator-7zbmbqd7ld
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: network-operator
      uid: 32542bc1-d874-415f-80dd-5f6c4027d196
    resourceVersion: '12918376'
    uid: 3152122d-f68a-4cf0-9c72-aeda46634059
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
        pod-template-hash: 7zbmbqd7ld
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
