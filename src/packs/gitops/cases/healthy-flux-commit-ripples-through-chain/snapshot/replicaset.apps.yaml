apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: kustomize-controller-a52489955
    uid: 35cecfa6-db7d-4ee5-a679-740a3b81cc96
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    labels:
      app: kustomize-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: kustomize-controller
      uid: ed6691c7-38e4-4ebe-a7b7-a2e104748778
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kustomize-controller
  status:
    replicas: 1
    readyReplicas: 1
