apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-04-08T03:13:00Z'
    generation: 1
    name: router-default-tgjr2t5nbn
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: router-default
      uid: 5bf82bad-3120-414d-b1c6-97d1d926c30f
    resourceVersion: '1644617'
    uid: 9355e146-cd0c-4fbe-ad79-4d812ae6cb60
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: router-default
        pod-template-hash: tgjr2t5nbn
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
kind: List
