---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T07:58:00Z'
    generation: 1
    labels:
      app: network-operator
    name: network-operator
    namespace: openshift-network-operator
    uid: 08d9ff19-e6f1-41fd-a1be-3f067c17f10a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
    template:
      metadata:
        labels:
          app: network-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T07:58:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T07:58:00Z'
      message: ReplicaSet "network-operator-tdkhgkg74" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
