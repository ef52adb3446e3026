apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2022-10-30T08:30:00Z'
    generation: 1
    labels:
      app: source-controller
    name: source-controller
    namespace: flux-system
    resourceVersion: '9737703'
    uid: 76c45040-1ead-4100-95ce-473be649d333
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: source-controller
    template:
      metadata:
        labels:
          app: source-controller
      spec:
        containers:
        - image: ghcr.io/fluxcd/source-controller:v0.31.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2022-10-30T09:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-10-30T08:30:00Z'
      message: ReplicaSet "source-controller-gmm5dmrv4h" has successfully progressed.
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
    creationTimestamp: '2022-10-30T08:30:00Z'
    generation: 1
    name: source-controller-gmm5dmrv4h
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: source-controller
      uid: 76c45040-1ead-4100-95ce-473be649d333
    resourceVersion: '14591075'
    uid: 38ecd646-604e-4da0-9719-9e01609a6a1c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: source-controller
        pod-template-hash: gmm5dmrv4h
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2022-04-16T08:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8960162'
    uid: d1b77d96-81ac-4a15-8004-2c9e0137a473
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-04-16T08:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-04-16T08:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2022-11-02T08:29:30Z'
      lastTransitionTime: '2022-04-16T08:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2022-10-30T08:30:00Z'
    labels:
      app: source-controller
      pod-template-hash: gmm5dmrv4h
    name: source-controller-gmm5dmrv4h-2rng5
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: source-controller-gmm5dmrv4h
      uid: 38ecd646-604e-4da0-9719-9e01609a6a1c
    resourceVersion: '9506467'
    uid: 6ec9bbd7-a9e5-4179-9016-84b994e1d724
  spec:
    containers:
    - image: ghcr.io/fluxcd/source-controller:v0.31.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2022-10-30T09:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2022-10-30T08:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/fluxcd/source-controller:v0.31.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2022-10-30T09:13:12Z'
    phase: Running
    startTime: '2022-10-30T08:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2022-10-30T08:30:00Z'
    generation: 1
    labels:
      app: helm-controller
    name: helm-controller
    namespace: flux-system
    resourceVersion: '9909908'
    uid: 2a347b3c-566d-4db7-98ed-29eb51bb0eca
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
    template:
      metadata:
        labels:
          app: helm-controller
      spec:
        containers:
        - image: ghcr.io/fluxcd/helm-controller:v0.26.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2022-10-30T09:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-10-30T08:30:00Z'
      message: ReplicaSet "helm-controller-9psbs7zrbk" has successfully progressed.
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
    creationTimestamp: '2022-10-30T08:30:00Z'
    generation: 1
    name: helm-controller-9psbs7zrbk
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: helm-controller
      uid: 2a347b3c-566d-4db7-98ed-29eb51bb0eca
    resourceVersion: '8129482'
    uid: 72fdfb64-5be3-4521-a73d-55ae0c063ecd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
        pod-template-hash: 9psbs7zrbk
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2022-10-30T08:30:00Z'
    labels:
      app: helm-controller
      pod-template-hash: 9psbs7zrbk
    name: helm-controller-9psbs7zrbk-dqj5f
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: helm-controller-9psbs7zrbk
      uid: 72fdfb64-5be3-4521-a73d-55ae0c063ecd
    resourceVersion: '6503181'
    uid: 69535e6f-443c-4efb-89dd-4ebe3bef6c26
  spec:
    containers:
    - image: ghcr.io/fluxcd/helm-controller:v0.26.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2022-10-30T09:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2022-10-30T08:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/fluxcd/helm-controller:v0.26.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2022-10-30T09:13:12Z'
    phase: Running
    startTime: '2022-10-30T08:30:00Z'
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2022-09-23T08:30:00Z'
    name: team-a
    resourceVersion: '5299463'
    uid: 2fdc655f-1583-4811-b389-c5e66875849c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2022-09-23T08:30:00Z'
    name: default
    namespace: team-a
    resourceVersion: '179200'
    uid: c0fa1d1b-62b4-4f3a-a7b4-1c7083666207
- apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata:
    creationTimestamp: '2022-09-23T08:30:00Z'
    finalizers:
    - finalizers.fluxcd.io
    generation: 1
    name: metrics
    namespace: flux-system
    resourceVersion: '10291830'
    uid: 279baa35-907a-4e16-a5b4-3bdcfb859ed9
  spec:
    chart:
      spec:
        chart: metrics
        sourceRef:
          kind: HelmRepository
          name: charts
          namespace: flux-system
    interval: 5m
  status:
    conditions:
    - lastTransitionTime: '2022-09-23T08:30:00Z'
      message: Release reconciliation succeeded
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata:
    creationTimestamp: '2022-11-02T01:50:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2022-11-02T05:30:00Z'
    finalizers:
    - finalizers.fluxcd.io
    generation: 2
    name: storefront
    namespace: team-a
    resourceVersion: '4448413'
    uid: f171d558-fbfc-4437-8fcc-8c31667d3c32
  spec:
    chart:
      spec:
        chart: storefront
        sourceRef:
          kind: HelmRepository
          name: charts
          namespace: flux-system
    interval: 5m
    serviceAccountName: deployer
  status:
    conditions:
    - lastTransitionTime: '2022-11-02T01:51:00Z'
      message: failed to get last release revision
      reason: GetLastReleaseFailed
      status: 'False'
      type: Ready
    failures: 31
    observedGeneration: 1
kind: List
