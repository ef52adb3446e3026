apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-05-04T12:03:00Z'
    generation: 1
    name: cluster-version-operator-nbjlrg7zpd
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: bdd40a82-d9df-491a-849c-4db0b1bb1302
    resourceVersion: '9982691'
    uid: abf99cc0-756b-4e2f-87fb-d241a5a059f0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: nbjlrg7zpd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
