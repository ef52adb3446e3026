apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: assisted-service-1ca20f2fb
    uid: bfc4966f-3c9c-42b6-84aa-9fbb1754c001
    creationTimestamp: '2026-07-30T18:47:41Z'
    namespace: multicluster-engine
    labels:
      app: assisted-service
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: assisted-service
      uid: f8ac5a85-21c9-45e6-833c-8901c98ae9ca
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: assisted-service
  status:
    replicas: 1
    readyReplicas: 1
