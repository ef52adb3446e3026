---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-16T20:05:00Z'
    generation: 1
    labels:
      app: cluster-image-registry-operator
    name: cluster-image-registry-operator
    namespace: openshift-image-registry
    uid: d700d869-2525-488b-b1f5-497346ab537c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-image-registry-operator
    template:
      metadata:
        labels:
          app: cluster-image-registry-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-16T20:05:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-16T20:05:00Z'
      message: ReplicaSet "cluster-image-registry-operator-t9lmwrxrv" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: image-registry
    name: image-registry
    namespace: openshift-image-registry
    uid: a82892b3-d1ab-470a-92cb-343a5b8842c8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
    template:
      metadata:
        labels:
          app: image-registry
      spec:
        containers:
        - image: registry.corp.example/mirror/registry:v1
          name: registry
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: image-registry-storage
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-16T20:20:00Z'
      message: ReplicaSet "image-registry-6f9c7d8b5" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
