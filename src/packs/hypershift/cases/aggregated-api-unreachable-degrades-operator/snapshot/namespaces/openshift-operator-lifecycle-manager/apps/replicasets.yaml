---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: packageserver
      pod-template-hash: s4jk2rkx5
    name: packageserver-s4jk2rkx5
    namespace: openshift-operator-lifecycle-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: packageserver
      uid: e082f664-e062-475a-a53d-44ddf89c22dc
    uid: d5a33d16-4999-40de-a44e-a6382d941e28
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: packageserver
        pod-template-hash: s4jk2rkx5
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
