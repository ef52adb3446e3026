apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    generation: 1
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '16371526'
    uid: d68e468d-2f49-48ba-93df-2fdebba21f5c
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
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      message: ReplicaSet "operator-799rrrlr7t" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
