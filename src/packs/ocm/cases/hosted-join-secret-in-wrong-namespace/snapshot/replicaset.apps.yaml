apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: klusterlet-cd9744fa4
    uid: 3c0af3ac-699a-497f-a970-819556e8af05
    creationTimestamp: '2026-08-28T20:18:41Z'
    namespace: open-cluster-management
    labels:
      app: klusterlet
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: klusterlet
      uid: 848df089-342e-4d5d-a583-53af7eae1ba4
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: klusterlet
  status:
    replicas: 1
    readyReplicas: 1
