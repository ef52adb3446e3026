apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: karpenter
    uid: 81e71a0f-d60b-482e-be03-e118661947f1
    creationTimestamp: '2026-09-07T14:31:41Z'
    namespace: kube-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
    template:
      metadata:
        labels:
          app: karpenter
      spec:
        containers:
        - name: controller
          image: registry.example.com/karpenter:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-11T14:31:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: jobs
    uid: 5cdb62a9-c81d-4c86-b687-4a48e06daafe
    creationTimestamp: '2026-10-17T14:30:11Z'
    namespace: shop
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: jobs
    template:
      metadata:
        labels:
          app: jobs
      spec:
        containers:
        - name: manager
          image: registry.example.com/jobs:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-17T14:30:11Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
