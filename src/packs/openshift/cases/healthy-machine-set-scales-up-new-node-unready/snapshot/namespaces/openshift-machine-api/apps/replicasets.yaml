apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    generation: 1
    name: machine-api-controllers-pkbmcxk2pv
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: e07115ca-8e91-4c10-be97-9e2476bbccd4
    resourceVersion: '14837979'
    uid: 2c6ad641-7019-4309-8e17-4f224a87f333
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: pkbmcxk2pv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
