apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-13T14:20:00Z'
    generation: 1
    labels:
      app: console-operator
    name: console-operator
    namespace: openshift-console-operator
    resourceVersion: '12028292'
    uid: 82d697f8-653f-4e03-912a-baeb4b018041
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console-operator
    template:
      metadata:
        labels:
          app: console-operator
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:f20229105f1f93abfe26622395663533f702d84db5a2e73e4a3104c1825b58d2
          name: console-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-13T23:56:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-13T14:20:00Z'
      message: ReplicaSet "console-operator-v7kpbkgxtq" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
