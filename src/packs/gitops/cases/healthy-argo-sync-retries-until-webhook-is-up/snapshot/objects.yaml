apiVersion: v1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    creationTimestamp: '2025-10-23T17:13:00Z'
    generation: 1
    name: default
    namespace: argocd
    resourceVersion: '8765790'
    uid: c640a22e-ab14-4b4b-9045-b52425a74d7f
  spec:
    sourceRepos:
    - '*'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2025-11-29T17:13:00Z'
    generation: 1
    labels:
      app: argocd-application-controller
      app.kubernetes.io/name: argocd-application-controller
    name: argocd-application-controller
    namespace: argocd
    resourceVersion: '2218877'
    uid: af3fa670-95ed-47a1-89d5-995e02989122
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
    creationTimestamp: '2025-05-16T17:13:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '7477620'
    uid: b3334b61-8700-4591-adb9-c7c65ebdf4b7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-05-16T17:13:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-05-16T17:13:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-12-02T17:12:30Z'
      lastTransitionTime: '2025-05-16T17:13:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-29T17:13:00Z'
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
      uid: af3fa670-95ed-47a1-89d5-995e02989122
    resourceVersion: '13469361'
    uid: 681e7f4a-f526-4841-9969-f565d3c3a559
  spec:
    containers:
    - image: quay.io/argoproj/argocd:v2.12.4
      name: argocd-application-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-11-29T18:39:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-29T17:13:00Z'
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
          startedAt: '2025-11-29T17:56:12Z'
    phase: Running
    startTime: '2025-11-29T17:13:00Z'
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2025-10-23T17:13:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: monitoring
    namespace: argocd
    resourceVersion: '6989502'
    uid: b61201e9-93ee-44d0-b21f-344223348d22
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
    reconciledAt: '2025-12-02T17:12:00Z'
    resources: []
    sync:
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2025-12-02T17:11:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: cert-manager
    namespace: argocd
    resourceVersion: '6846138'
    uid: 3030b715-a377-4fa1-9321-c6f3820cf0a4
  spec:
    destination:
      namespace: cert-manager
      server: https://kubernetes.default.svc
    project: default
    source:
      path: cert-manager
      repoURL: https://git.example/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Progressing
    reconciledAt: '2025-12-02T17:12:00Z'
    resources: []
    sync:
      status: Synced
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-02T17:12:06Z'
    generation: 1
    labels:
      app: cert-manager-webhook
    name: cert-manager-webhook
    namespace: cert-manager
    resourceVersion: '976586'
    uid: 79518efd-e4ab-4a2b-a6ea-7ab5ee11f3da
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cert-manager-webhook
    template:
      metadata:
        labels:
          app: cert-manager-webhook
      spec:
        containers:
        - image: quay.io/jetstack/cert-manager-webhook:v1.18.2
          name: cert-manager-webhook
  status:
    conditions:
    - lastTransitionTime: '2025-12-02T17:12:06Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2025-12-02T17:12:06Z'
      message: ReplicaSet "cert-manager-webhook-spp49dssb2" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-02T17:12:06Z'
    generation: 1
    name: cert-manager-webhook-spp49dssb2
    namespace: cert-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cert-manager-webhook
      uid: 79518efd-e4ab-4a2b-a6ea-7ab5ee11f3da
    resourceVersion: '891756'
    uid: 5876218a-1f7c-442e-b128-ea9376a0c442
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cert-manager-webhook
        pod-template-hash: spp49dssb2
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-02T17:12:06Z'
    labels:
      app: cert-manager-webhook
      pod-template-hash: spp49dssb2
    name: cert-manager-webhook-spp49dssb2-xg2m4
    namespace: cert-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cert-manager-webhook-spp49dssb2
      uid: 5876218a-1f7c-442e-b128-ea9376a0c442
    resourceVersion: '2369151'
    uid: 1bedd573-623f-4d43-9afc-28193eec3aa6
  spec:
    containers:
    - image: quay.io/jetstack/cert-manager-webhook:v1.18.2
      name: cert-manager-webhook
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-12-02T17:12:06Z'
      message: 'containers with unready status: [cert-manager-webhook]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-12-02T17:12:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/jetstack/cert-manager-webhook:v1.18.2
      name: cert-manager-webhook
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-12-02T17:12:07Z'
    phase: Running
    startTime: '2025-12-02T17:12:06Z'
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2025-12-02T17:11:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: issuers
    namespace: argocd
    resourceVersion: '6019626'
    uid: 1e05821e-ec24-4011-9deb-bb00fd158320
  spec:
    destination:
      namespace: issuers
      server: https://kubernetes.default.svc
    project: default
    source:
      path: issuers
      repoURL: https://git.example/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Missing
    operationState:
      message: 'one or more objects failed to apply, reason: Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/validate?timeout=30s": no endpoints available for service "cert-manager-webhook". Retrying attempt #3 at 5:13PM.'
      operation:
        retry:
          limit: 10
        sync:
          revision: f9378e30dd45448e63bc4c39e97ab9eeaeec1d15
      phase: Running
      retryCount: 3
      startedAt: '2025-12-02T17:11:12Z'
    reconciledAt: '2025-12-02T17:12:00Z'
    resources: []
    sync:
      status: OutOfSync
kind: List
