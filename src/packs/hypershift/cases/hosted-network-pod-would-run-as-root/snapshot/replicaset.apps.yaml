apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: control-plane-operator-87145db21
    uid: 06f3db5a-eec0-457f-ba3e-65e7b7e80246
    creationTimestamp: '2026-11-14T11:14:41Z'
    namespace: clusters-oak
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: control-plane-operator
      uid: bf9987cc-39f6-4a4c-a5b8-efd3ec99f5e9
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
  status:
    replicas: 1
    readyReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cloud-network-config-controller-467c5c03b
    uid: 858fd6b0-1ba7-498f-a526-bee38be5bb88
    creationTimestamp: '2026-11-14T11:22:41Z'
    namespace: clusters-oak
    labels:
      app: cloud-network-config-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: cloud-network-config-controller
      uid: a10efe68-9100-49b2-8878-ce0f1c2bfeb9
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cloud-network-config-controller
  status:
    replicas: 1
    readyReplicas: 0
