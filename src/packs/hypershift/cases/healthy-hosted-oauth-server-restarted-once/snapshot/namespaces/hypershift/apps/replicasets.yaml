apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-03T08:14:00Z'
    generation: 1
    name: operator-dvkhdtpb8n
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: a33f28ab-afed-495d-8084-e9725dd446f5
    resourceVersion: '8078000'
    uid: 061c6fa8-d0e5-4325-9fa0-4ee7ca1fd5d4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        pod-template-hash: dvkhdtpb8n
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
