apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-04-08T01:57:00Z'
    generation: 1
    name: cluster-version-operator-cjpzlsvqgg
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 0499ae06-01d3-4708-b0ad-ec4bcd5e3184
    resourceVersion: '7948504'
    uid: 4a6d5536-8f45-49ab-911d-e80630b67dbc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: cjpzlsvqgg
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
