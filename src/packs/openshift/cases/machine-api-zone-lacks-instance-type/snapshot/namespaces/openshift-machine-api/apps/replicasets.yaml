---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
      pod-template-hash: rmfktd2bm
    name: machine-api-controllers-rmfktd2bm
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: 4960246b-ec73-4c8f-bf3c-1b3537d98d9d
    uid: c55f7429-80de-4907-8c22-675bfe44b6fc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: rmfktd2bm
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
