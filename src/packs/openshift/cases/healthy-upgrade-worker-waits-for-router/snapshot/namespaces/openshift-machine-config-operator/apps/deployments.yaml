apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    labels:
      app: machine-config-controller
    name: machine-config-controller
    namespace: openshift-machine-config-operator
    resourceVersion: '9855255'
    uid: d05d35fd-0d4a-4fbb-bcca-b3675becdefb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
    template:
      metadata:
        labels:
          app: machine-config-controller
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:9dd7dffe3639676b81011ee4a21a4922d4189a1fb62951b3c47608d8aaddde2c
          name: machine-config-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-04-08T03:16:11Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T03:16:00Z'
      message: ReplicaSet "machine-config-controller-czqwl9lb72" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
