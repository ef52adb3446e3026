apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    generation: 1
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '12777293'
    uid: 6684b42e-142b-4ad4-abb6-a642036bc425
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
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      message: ReplicaSet "operator-spcgwrp6zn" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
