---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: image-registry
      pod-template-hash: x5pph8wnw
    name: image-registry-x5pph8wnw
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: image-registry
      uid: cb75439e-6d84-457d-8964-7703a594c902
    uid: d3959d0a-a01d-4375-8517-14aa2381fd94
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
        pod-template-hash: x5pph8wnw
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
