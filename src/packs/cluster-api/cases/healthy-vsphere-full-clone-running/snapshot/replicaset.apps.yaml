apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capv-controller-manager-4e8b2a3e3
    uid: 634dec00-9357-481d-ade2-2eb8c25e1014
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: capv-system
    labels:
      app: capv-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capv-controller-manager
      uid: 96f16c95-c0b1-4186-a2ad-32b90e5c6448
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capv-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
