---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T07:58:00Z'
    generation: 1
    labels:
      app: network-operator
      pod-template-hash: tdkhgkg74
    name: network-operator-tdkhgkg74
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: network-operator
      uid: 08d9ff19-e6f1-41fd-a1be-3f067c17f10a
    uid: ad60f932-601f-45be-973c-efd12b32100a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
        pod-template-hash: tdkhgkg74
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
