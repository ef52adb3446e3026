apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:40:00Z'
    labels:
      kubernetes.io/metadata.name: team-red
    name: team-red
    uid: c933b5f1-23e5-49d2-bfe8-bc422ad3abf3
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:40:06Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T07:40:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T07:40:06Z'
      message: 'Some resources are remaining: pipelines.ci.loomworks.dev has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T07:40:06Z'
      message: 'Some content in the namespace has finalizers remaining: ci.loomworks.dev/cleanup in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: loomworks
    name: loomworks
    uid: 6309c475-c1c3-472c-a63a-3394eba67a7c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: warden
    name: warden
    uid: 81357f3c-1c0f-4517-bf92-74e2504eee92
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: loomworks-controller
    name: loomworks-controller
    namespace: loomworks
    uid: 3419dee0-85c4-492f-9820-1052a63ed08e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: loomworks-controller
    template:
      metadata:
        labels:
          app: loomworks-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "loomworks-controller-tntczsxp2" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: loomworks-controller
      pod-template-hash: tntczsxp2
    name: loomworks-controller-tntczsxp2
    namespace: loomworks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: loomworks-controller
      uid: 3419dee0-85c4-492f-9820-1052a63ed08e
    uid: 2f1a2cf7-a90b-42bd-a0e6-5a02dd70d4eb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: loomworks-controller
        pod-template-hash: tntczsxp2
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: loomworks-controller
      pod-template-hash: tntczsxp2
    name: loomworks-controller-tntczsxp2-jrdvr
    namespace: loomworks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: loomworks-controller-tntczsxp2
      uid: 2f1a2cf7-a90b-42bd-a0e6-5a02dd70d4eb
    uid: bcde7037-76af-4651-a9f3-cc5f1dd1a0dc
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: warden
    name: warden
    namespace: warden
    uid: 825c8145-bdf5-4d39-9930-9ffa46a736fa
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: warden
    template:
      metadata:
        labels:
          app: warden
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "warden-65rsc5qfg" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: warden
      pod-template-hash: 65rsc5qfg
    name: warden-65rsc5qfg
    namespace: warden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: warden
      uid: 825c8145-bdf5-4d39-9930-9ffa46a736fa
    uid: 3e274be7-289c-4d90-8ccc-0bee5707af98
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: warden
        pod-template-hash: 65rsc5qfg
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: warden
      pod-template-hash: 65rsc5qfg
    name: warden-65rsc5qfg-bgjh5
    namespace: warden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: warden-65rsc5qfg
      uid: 3e274be7-289c-4d90-8ccc-0bee5707af98
    uid: ebb4c4a1-ec77-492c-b229-081f11d6de08
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: warden-svc
    namespace: warden
    uid: 86f7736e-59af-441b-9ddf-91e09a64575d
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: warden
    type: ClusterIP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: warden-svc
    namespace: warden
    uid: 38d81992-eece-4c98-a325-ed712688b614
  subsets:
  - addresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: warden-65rsc5qfg-bgjh5
        namespace: warden
    ports:
    - port: 9443
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: warden-resource-rules
    uid: b2e4d9f4-d3c7-404b-883c-9ed4d6cf2288
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: warden-svc
        namespace: warden
        path: /validating
        port: 443
    failurePolicy: Fail
    name: validate.warden.dev
    rules:
    - apiGroups:
      - '*'
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - '*'
    sideEffects: None
- apiVersion: ci.loomworks.dev/v1
  kind: Pipeline
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:40:00Z'
    finalizers:
    - ci.loomworks.dev/cleanup
    generation: 1
    name: release
    namespace: team-red
    uid: cb452cff-cb7a-4323-aeee-534a9a170b6d
  spec: {}
kind: List
