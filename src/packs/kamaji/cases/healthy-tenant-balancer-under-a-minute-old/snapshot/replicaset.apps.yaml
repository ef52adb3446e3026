apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: kamaji-29ab0ac55
    uid: ad19a906-a8e1-40c0-a4fe-fb5b4592d4b6
    creationTimestamp: '2026-09-14T21:13:41Z'
    namespace: kamaji-system
    labels:
      app: kamaji
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: kamaji
      uid: affb4e96-9d24-4b6f-8e6c-95c494488dff
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
  status:
    replicas: 1
    readyReplicas: 1
