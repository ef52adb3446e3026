apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: a1bbb4b4-fabd-44ba-910f-6c60bd4f52f2
    creationTimestamp: '2026-11-12T01:17:41Z'
    namespace: clusters-yew
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - name: control-plane-operator
          image: registry.example.com/control-plane-operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-12T01:17:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: operator
    uid: 4334cee0-f924-4037-8f53-9e3df36bdadc
    creationTimestamp: '2026-10-03T01:58:41Z'
    namespace: hypershift
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
      spec:
        containers:
        - name: operator
          image: registry.example.com/operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-07T01:58:41Z'
      reason: MinimumReplicasAvailable
