---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    generation: 1
    labels:
      app: router-default
      pod-template-hash: vb7qcd8m4
    name: router-default-vb7qcd8m4
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: router-default
      uid: 322c9b63-8cf7-40ba-90dd-7bc2923e8e00
    uid: 9abb5b2d-1409-40b7-837d-5a841dfaa600
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: router-default
        pod-template-hash: vb7qcd8m4
  status:
    replicas: 1
kind: ReplicaSetList
