apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-22T10:30:00Z'
    generation: 1
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '10264214'
    uid: 3a01e5be-f3e2-40bc-9366-4bd81b31be6b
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
    - lastTransitionTime: '2026-06-22T11:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T10:30:00Z'
      message: ReplicaSet "operator-58f76zjwgp" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
