---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: network-operator
      pod-template-hash: q9b5xff7r
    name: network-operator-q9b5xff7r
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: network-operator
      uid: d69cb860-0ee5-4242-86d2-ede8fb74cddf
    uid: dc96b184-c259-490f-a825-76552a98d2b5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
        pod-template-hash: q9b5xff7r
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
