---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-curator-controller
      pod-template-hash: lh4rh48bc
    name: cluster-curator-controller-lh4rh48bc
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-curator-controller
      uid: 0b6bdcb1-630f-45a6-9a9e-f9e91615d8b6
    uid: 93221b26-fac8-4671-8840-3aa086025250
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-curator-controller
        pod-template-hash: lh4rh48bc
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
