apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T07:50:00Z'
    generation: 1
    name: mq
    uid: f44c0c4d-3702-511d-83aa-5d05f0ab6291
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      message: 'Some resources are remaining: kafkatopics.kafka.strimzi.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      message: 'Some content in the namespace has finalizers remaining: strimzi.io/topic-operator in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T07:50:00Z'
    finalizers:
    - strimzi.io/topic-operator
    generation: 1
    name: orders
    namespace: mq
    uid: 8328cc5e-18a3-5b61-9541-f35435418248
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: strimzi-cluster-operator
    name: strimzi-cluster-operator
    namespace: operators
    uid: 6f6634de-48d7-5f9d-b5c1-01bda0cdc554
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: strimzi-cluster-operator
    template:
      metadata:
        labels:
          app: strimzi-cluster-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: strimzi-cluster-operator
    name: strimzi-cluster-operator-2cjj8h8rv-5p24l
    namespace: operators
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: strimzi-cluster-operator-2cjj8h8rv
      uid: a2fcaf95-b132-5431-ad99-b8ca23271ee3
    uid: 7eb08865-bd7e-5e33-bdb9-4bcef8051cf1
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
