apiVersion: v1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    creationTimestamp: '2024-09-07T15:10:00Z'
    generation: 1
    name: default
    namespace: argocd
    resourceVersion: '16529481'
    uid: ced40a65-3149-49f4-a709-8fe305fea8dd
  spec:
    sourceRepos:
    - '*'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2024-10-14T15:10:00Z'
    generation: 1
    labels:
      app: argocd-application-controller
      app.kubernetes.io/name: argocd-application-controller
    name: argocd-application-controller
    namespace: argocd
    resourceVersion: '2730426'
    uid: 6e4d952c-2b19-40f2-8fb9-cdf31aa4afe9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-application-controller
        app.kubernetes.io/name: argocd-application-controller
    template:
      metadata:
        labels:
          app: argocd-application-controller
          app.kubernetes.io/name: argocd-application-controller
      spec:
        containers:
        - image: quay.io/argoproj/argocd:v2.12.4
          name: argocd-application-controller
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-03-31T15:10:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '9246537'
    uid: 21572d8a-a675-43b5-9234-6bcea7f547b1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-03-31T15:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-03-31T15:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-10-17T15:09:30Z'
      lastTransitionTime: '2024-03-31T15:10:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-14T15:10:00Z'
    labels:
      app: argocd-application-controller
      app.kubernetes.io/name: argocd-application-controller
    name: argocd-application-controller-0
    namespace: argocd
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: argocd-application-controller
      uid: 6e4d952c-2b19-40f2-8fb9-cdf31aa4afe9
    resourceVersion: '14517860'
    uid: 14ab5724-d079-434c-8026-20710be0da4c
  spec:
    containers:
    - image: quay.io/argoproj/argocd:v2.12.4
      name: argocd-application-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-14T16:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-14T15:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/argoproj/argocd:v2.12.4
      name: argocd-application-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-14T15:53:12Z'
    phase: Running
    startTime: '2024-10-14T15:10:00Z'
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2024-09-07T15:10:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: monitoring
    namespace: argocd
    resourceVersion: '12640011'
    uid: 23897b7f-f8ac-452d-991f-00d5465acacc
  spec:
    destination:
      namespace: monitoring
      server: https://kubernetes.default.svc
    project: default
    source:
      path: monitoring
      repoURL: https://git.example/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Healthy
    reconciledAt: '2024-10-17T15:09:00Z'
    resources: []
    sync:
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2024-09-07T15:10:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-10-17T13:00:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    labels:
      app.kubernetes.io/instance: edge-root
    name: edge-addons
    namespace: argocd
    resourceVersion: '6549738'
    uid: bf4b8ca7-a5b6-4050-8cb7-79d8baef869a
  spec:
    destination:
      namespace: edge-addons
      server: https://kubernetes.default.svc
    project: edge
    source:
      path: edge-addons
      repoURL: https://git.example/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
  status:
    conditions:
    - lastTransitionTime: '2024-10-17T13:01:00Z'
      message: 'error getting app project "edge": appproject.argoproj.io "edge" not found'
      type: DeletionError
    - lastTransitionTime: '2024-10-17T13:01:00Z'
      message: Application referencing project edge which does not exist
      type: InvalidSpecError
    health:
      status: Unknown
    reconciledAt: '2024-10-17T15:09:00Z'
    resources: []
    sync:
      status: Unknown
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2024-09-07T15:10:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-10-17T12:59:49Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: edge-root
    namespace: argocd
    resourceVersion: '2799587'
    uid: 4b28ae72-0988-4592-ba54-b13ef91ee250
  spec:
    destination:
      namespace: edge-root
      server: https://kubernetes.default.svc
    project: default
    source:
      path: edge-root
      repoURL: https://git.example/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Progressing
    reconciledAt: '2024-10-17T15:09:00Z'
    resources:
    - group: argoproj.io
      kind: Application
      name: edge-addons
      namespace: argocd
      status: Synced
      version: v1alpha1
    sync:
      status: OutOfSync
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-14T15:10:00Z'
    generation: 1
    labels:
      app: gateway
      app.kubernetes.io/instance: edge-addons
    name: gateway
    namespace: edge-addons
    resourceVersion: '12689443'
    uid: 8a5e324d-9245-4eef-a36b-503672bbb3c3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gateway
    template:
      metadata:
        labels:
          app: gateway
          app.kubernetes.io/instance: edge-addons
      spec:
        containers:
        - image: registry.example/gateway:4
          name: gateway
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-14T16:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-14T15:10:00Z'
      message: ReplicaSet "gateway-jm6mvzj5n9" has successfully progressed.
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
    creationTimestamp: '2024-10-14T15:10:00Z'
    generation: 1
    name: gateway-jm6mvzj5n9
    namespace: edge-addons
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gateway
      uid: 8a5e324d-9245-4eef-a36b-503672bbb3c3
    resourceVersion: '2025991'
    uid: e0d0a4eb-bb45-497f-bf3a-d2d8c7e9881d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gateway
        pod-template-hash: jm6mvzj5n9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-14T15:10:00Z'
    labels:
      app: gateway
      app.kubernetes.io/instance: edge-addons
      pod-template-hash: jm6mvzj5n9
    name: gateway-jm6mvzj5n9-qphh5
    namespace: edge-addons
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-jm6mvzj5n9
      uid: e0d0a4eb-bb45-497f-bf3a-d2d8c7e9881d
    resourceVersion: '3763943'
    uid: 2a7b8130-693e-4a53-9d7a-5704bcaab983
  spec:
    containers:
    - image: registry.example/gateway:4
      name: gateway
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-14T16:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-14T15:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/gateway:4
      name: gateway
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-14T15:53:12Z'
    phase: Running
    startTime: '2024-10-14T15:10:00Z'
kind: List
