---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: 95k6m658f
    name: control-plane-operator-95k6m658f
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: d98b104e-ee90-4ab4-957c-ddb54cf85fe5
    uid: 8581786b-c41a-47b9-bff3-c145c4f9a83e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 95k6m658f
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
