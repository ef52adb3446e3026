apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: kamaji-29ab0ac55
    uid: 33e1f2b3-5d98-42fb-88c6-79bee670a934
    creationTimestamp: '2026-07-28T08:33:41Z'
    namespace: kamaji-system
    labels:
      app: kamaji
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: kamaji
      uid: 09108a65-bbf6-4b39-ad44-8b1478d894a5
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: blue-16477688c
    uid: 6e94e347-424b-4688-a9d4-6b67f44b51d5
    creationTimestamp: '2026-08-31T08:33:41Z'
    namespace: tenants
    labels:
      app: blue
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: blue
      uid: 83a8e4c0-053d-4402-9914-85c3176330e6
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
  status:
    replicas: 1
    readyReplicas: 0
