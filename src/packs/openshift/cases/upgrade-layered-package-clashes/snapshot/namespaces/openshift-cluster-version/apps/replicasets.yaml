apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2021-01-21T12:30:00Z'
    generation: 1
    name: cluster-version-operator-8nhlcnknnv
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 06eb11f5-6e20-4f01-abad-8408c00d432b
    resourceVersion: '12030264'
    uid: a709741c-2c69-457b-ad2c-fd5b0f5899a6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: 8nhlcnknnv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
