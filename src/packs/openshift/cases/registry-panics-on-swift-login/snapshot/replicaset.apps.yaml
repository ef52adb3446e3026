apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: image-registry-728415f4e
    uid: 289c9171-d1ec-4e2e-abf5-51cb1d1d15bc
    creationTimestamp: '2026-08-22T16:14:41Z'
    namespace: openshift-image-registry
    labels:
      app: image-registry
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: image-registry
      uid: e506e5b3-d541-4bbd-a920-6c9ba2b22684
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
  status:
    replicas: 1
    readyReplicas: 0
