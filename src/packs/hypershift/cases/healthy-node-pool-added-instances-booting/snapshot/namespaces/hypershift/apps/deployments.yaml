apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-06T14:31:00Z'
    generation: 1
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '5317158'
    uid: df33feea-e1c1-475d-924f-71084b81c88a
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
    - lastTransitionTime: '2025-12-06T15:57:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T14:31:00Z'
      message: ReplicaSet "operator-n5tzlj48wm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
