---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      app: ingress-operator
      pod-template-hash: fd89hjzrr
    name: ingress-operator-fd89hjzrr
    namespace: openshift-ingress-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ingress-operator
      uid: 89391ebc-31f4-43a5-9e1b-37c0da582ee6
    uid: ed4d6051-85ca-4448-9ca2-8936dc35098f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ingress-operator
        pod-template-hash: fd89hjzrr
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
