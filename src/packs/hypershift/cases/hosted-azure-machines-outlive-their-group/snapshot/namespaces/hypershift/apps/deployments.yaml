apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    generation: 1
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '5764272'
    uid: f3a413e2-68fc-4028-a9ed-1227f71946ef
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
          hypershift.openshift.io/operator-component: operator
          name: operator
      spec:
        containers:
        - args:
          - run
          - --namespace=hypershift
          image: quay.io/hypershift/hypershift-operator:latest
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      message: ReplicaSet "operator-24zjm5xg6b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
