apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    generation: 1
    name: team
    uid: ceab9a9a-2699-5569-a06c-405868ffd39d
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: 'Some resources are remaining: databases.db.acme.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: 'Some content in the namespace has finalizers remaining: db.acme.io/drop in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: db.acme.io/v1
  kind: Database
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - db.acme.io/drop
    generation: 1
    name: orders
    namespace: team
    uid: b2add44e-1395-5a47-8af0-fa2a80919e8b
  spec: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: acme-validating
    uid: 30b0ce6a-d344-5e8a-9586-4da825694fe9
  webhooks:
  - clientConfig:
      service:
        name: acme-webhook
        namespace: acme-system
    failurePolicy: Fail
    name: vdatabase.acme.io
    rules:
    - apiGroups:
      - db.acme.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      - DELETE
      resources:
      - databases
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: acme-operator
    name: acme-operator
    namespace: acme-system
    uid: 65a75c5e-68e9-5dba-b94a-3708e26024a7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: acme-operator
    template:
      metadata:
        labels:
          app: acme-operator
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
      app: acme-operator
    name: acme-operator-w6vz6zccs-xpjx2
    namespace: acme-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: acme-operator-w6vz6zccs
      uid: b635f928-b340-523d-a534-8aa1b1b9b739
    uid: 600f98c2-a37f-5fc8-81e2-88b61653017e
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
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: acme-webhook
    namespace: acme-system
    uid: 7032644c-0bb3-574a-93df-246b8ea30d3e
  spec:
    ports:
    - port: 443
    selector:
      app: acme-operator
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
