---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:18:00Z'
    generation: 1
    labels:
      app: router-default
      pod-template-hash: x5bq6vw65
    name: router-default-x5bq6vw65
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: router-default
      uid: bcee2b8d-d8ba-469e-a1ab-8bac8f9a8a37
    uid: 63baf184-2d09-498c-831f-8c67335f7eed
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: router-default
        pod-template-hash: x5bq6vw65
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
