apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: rancher-01b937b34
    uid: fc82ece2-604c-431b-b63d-a4369581d68d
    creationTimestamp: '2026-07-25T22:19:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: rancher
      uid: cc438e5b-4503-4a25-9602-0037c2d7020b
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
  status:
    replicas: 1
    readyReplicas: 1
