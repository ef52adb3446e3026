apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    labels:
      app: crossplane
    name: crossplane
    namespace: crossplane-system
    resourceVersion: '3577670'
    uid: f9c24a99-1adf-4435-939e-0314e24df18e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
    template:
      metadata:
        labels:
          app: crossplane
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
          name: crossplane
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      message: ReplicaSet "crossplane-j9cvfs9cfj" has successfully progressed.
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
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    name: crossplane-j9cvfs9cfj
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crossplane
      uid: f9c24a99-1adf-4435-939e-0314e24df18e
    resourceVersion: '6165889'
    uid: 26c30bed-7d86-4767-9deb-77c84885bd59
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
        pod-template-hash: j9cvfs9cfj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-12-01T19:45:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '4580373'
    uid: c4ce443f-cd0a-416c-8837-334853fbfde4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-12-01T19:45:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-12-01T19:45:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-06-19T19:44:30Z'
      lastTransitionTime: '2025-12-01T19:45:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    labels:
      app: crossplane
      pod-template-hash: j9cvfs9cfj
    name: crossplane-j9cvfs9cfj-cqwcc
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crossplane-j9cvfs9cfj
      uid: 26c30bed-7d86-4767-9deb-77c84885bd59
    resourceVersion: '2842654'
    uid: ce7189cd-7044-4229-a353-2d8d25e40689
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
      name: crossplane
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
      name: crossplane
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-16T20:28:12Z'
    phase: Running
    startTime: '2026-06-16T19:45:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2026-05-10T19:45:00Z'
    generation: 1
    name: provider-aws-eks
    resourceVersion: '8703595'
    uid: 459e227d-9125-4926-ba3a-05f42780d3ba
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2026-05-10T19:45:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-aws-eks-ab2b1950eb1e
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    labels:
      app: provider-aws-eks-ab2b1950eb1e
      pkg.crossplane.io/provider: provider-aws-eks
    name: provider-aws-eks-ab2b1950eb1e
    namespace: crossplane-system
    resourceVersion: '10575087'
    uid: 1c368898-8ab5-4992-8e93-4f8a865d6562
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-ab2b1950eb1e
    template:
      metadata:
        labels:
          app: provider-aws-eks-ab2b1950eb1e
          pkg.crossplane.io/provider: provider-aws-eks
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      message: ReplicaSet "provider-aws-eks-ab2b1950eb1e-h5hc4nljjx" has successfully progressed.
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
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    name: provider-aws-eks-ab2b1950eb1e-h5hc4nljjx
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-aws-eks-ab2b1950eb1e
      uid: 1c368898-8ab5-4992-8e93-4f8a865d6562
    resourceVersion: '14755757'
    uid: 8d0eeafa-a702-49b2-9ca5-c45a72086356
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-ab2b1950eb1e
        pod-template-hash: h5hc4nljjx
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    labels:
      app: provider-aws-eks-ab2b1950eb1e
      pkg.crossplane.io/provider: provider-aws-eks
      pod-template-hash: h5hc4nljjx
    name: provider-aws-eks-ab2b1950eb1e-h5hc4nljjx-6l97z
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-aws-eks-ab2b1950eb1e-h5hc4nljjx
      uid: 8d0eeafa-a702-49b2-9ca5-c45a72086356
    resourceVersion: '13729676'
    uid: 0fcaf748-63d4-41e1-9c7c-73c8b4470139
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
      name: package-runtime
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-16T20:28:12Z'
    phase: Running
    startTime: '2026-06-16T19:45:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2026-05-10T19:45:00Z'
    generation: 1
    name: provider-helm
    resourceVersion: '7989513'
    uid: cb08e10f-c5a8-4369-9125-890330379fc4
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2026-05-10T19:45:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-helm-cacf9434a6a3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    labels:
      app: provider-helm-cacf9434a6a3
      pkg.crossplane.io/provider: provider-helm
    name: provider-helm-cacf9434a6a3
    namespace: crossplane-system
    resourceVersion: '15759271'
    uid: a73b18b1-7a41-4fe2-8cdf-410920d61ade
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-cacf9434a6a3
    template:
      metadata:
        labels:
          app: provider-helm-cacf9434a6a3
          pkg.crossplane.io/provider: provider-helm
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      message: ReplicaSet "provider-helm-cacf9434a6a3-cl6fdx2llw" has successfully progressed.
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
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    name: provider-helm-cacf9434a6a3-cl6fdx2llw
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-helm-cacf9434a6a3
      uid: a73b18b1-7a41-4fe2-8cdf-410920d61ade
    resourceVersion: '7378597'
    uid: f31b627a-97b1-4f0a-806b-da3d1ff76a8d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-cacf9434a6a3
        pod-template-hash: cl6fdx2llw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    labels:
      app: provider-helm-cacf9434a6a3
      pkg.crossplane.io/provider: provider-helm
      pod-template-hash: cl6fdx2llw
    name: provider-helm-cacf9434a6a3-cl6fdx2llw-h5svt
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-helm-cacf9434a6a3-cl6fdx2llw
      uid: f31b627a-97b1-4f0a-806b-da3d1ff76a8d
    resourceVersion: '9130623'
    uid: c0421413-f9ab-42a8-8803-1d01dd126974
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
      name: package-runtime
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-16T20:28:12Z'
    phase: Running
    startTime: '2026-06-16T19:45:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2026-05-10T19:45:00Z'
    generation: 1
    name: provider-kubernetes
    resourceVersion: '13939028'
    uid: 7f8ca138-5971-456f-be50-f7977eea9d27
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-kubernetes:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2026-05-10T19:45:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-kubernetes-31ba41f23994
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    labels:
      app: provider-kubernetes-31ba41f23994
      pkg.crossplane.io/provider: provider-kubernetes
    name: provider-kubernetes-31ba41f23994
    namespace: crossplane-system
    resourceVersion: '7496226'
    uid: fc63658a-412d-4097-87cb-e0be9b150e6c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-kubernetes-31ba41f23994
    template:
      metadata:
        labels:
          app: provider-kubernetes-31ba41f23994
          pkg.crossplane.io/provider: provider-kubernetes
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-kubernetes:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      message: ReplicaSet "provider-kubernetes-31ba41f23994-mhmm6l6bmq" has successfully progressed.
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
    creationTimestamp: '2026-06-16T19:45:00Z'
    generation: 1
    name: provider-kubernetes-31ba41f23994-mhmm6l6bmq
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-kubernetes-31ba41f23994
      uid: fc63658a-412d-4097-87cb-e0be9b150e6c
    resourceVersion: '8280395'
    uid: 9377a2df-6fd1-49cd-b88b-07b3f0af0245
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-kubernetes-31ba41f23994
        pod-template-hash: mhmm6l6bmq
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-16T19:45:00Z'
    labels:
      app: provider-kubernetes-31ba41f23994
      pkg.crossplane.io/provider: provider-kubernetes
      pod-template-hash: mhmm6l6bmq
    name: provider-kubernetes-31ba41f23994-mhmm6l6bmq-9knsm
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-kubernetes-31ba41f23994-mhmm6l6bmq
      uid: 9377a2df-6fd1-49cd-b88b-07b3f0af0245
    resourceVersion: '10723523'
    uid: bc02d811-0c6a-4726-84cf-f664ed9e4b6d
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-kubernetes:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-16T21:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-16T19:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-kubernetes:v1.0.0
      name: package-runtime
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-16T20:28:12Z'
    phase: Running
    startTime: '2026-06-16T19:45:00Z'
- apiVersion: platform.example.org/v1alpha1
  kind: PlatformCluster
  metadata:
    creationTimestamp: '2026-06-19T14:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 1
    name: infer
    namespace: teams
    resourceVersion: '10008805'
    uid: 546e5105-186d-4909-95f2-86ae5b9802f4
  spec:
    compositeDeletePolicy: Foreground
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPlatformCluster
      name: infer-q9vc4
  status:
    conditions:
    - lastTransitionTime: '2026-06-19T14:45:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-19T18:09:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: platform.example.org/v1alpha1
  kind: XPlatformCluster
  metadata:
    creationTimestamp: '2026-06-19T14:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - foregroundDeletion
    generation: 1
    labels:
      crossplane.io/claim-name: infer
      crossplane.io/claim-namespace: teams
    name: infer-q9vc4
    resourceVersion: '5863891'
    uid: a57d445f-e9c3-44b4-8748-e4f56d4b07e2
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: PlatformCluster
      name: infer
      namespace: teams
    resourceRefs:
    - apiVersion: helm.crossplane.io/v1beta1
      kind: Release
      name: infer-q9vc4-fxtr8
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: infer-q9vc4-hdmrl
  status:
    conditions:
    - lastTransitionTime: '2026-06-19T14:45:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-19T18:09:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: helm.crossplane.io/v1beta1
  kind: Release
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster-autoscaler
    creationTimestamp: '2026-06-19T15:05:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: infer-q9vc4
    name: infer-q9vc4-fxtr8
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: infer-q9vc4
      uid: a57d445f-e9c3-44b4-8748-e4f56d4b07e2
    resourceVersion: '8542147'
    uid: 5de11189-509d-4dc3-b285-5ada3038cec5
  spec:
    deletionPolicy: Delete
    forProvider: {}
    providerConfigRef:
      name: infer-kubeconfig-5d1a9
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2026-06-19T18:10:00Z'
      message: 'connect failed: cannot build kube client for provider config: cannot get REST config for provider: cannot get credentials: cannot get credentials secret: Secret "infer-kubeconfig-5d1a9" not found'
      reason: ReconcileError
      status: 'False'
      type: Synced
    - lastTransitionTime: '2026-06-19T18:09:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: v1
  count: 98
  firstTimestamp: '2026-06-19T18:10:00Z'
  involvedObject:
    apiVersion: helm.crossplane.io/v1beta1
    kind: Release
    name: infer-q9vc4-fxtr8
    uid: 5de11189-509d-4dc3-b285-5ada3038cec5
  kind: Event
  lastTimestamp: '2026-06-19T19:44:00Z'
  message: 'cannot build kube client for provider config: cannot get REST config for provider: cannot get credentials: cannot get credentials secret: Secret "infer-kubeconfig-5d1a9" not found'
  metadata:
    creationTimestamp: '2026-06-19T18:10:00Z'
    name: infer-q9vc4-fxtr8.185d1a9701d2386e
    namespace: default
    resourceVersion: '15867571'
    uid: 97f1c27d-1335-4eb0-9dfb-2cba6a3cf1b8
  reason: CannotConnectToProvider
  source:
    component: managed/release
  type: Warning
- apiVersion: helm.crossplane.io/v1beta1
  kind: ProviderConfig
  metadata:
    creationTimestamp: '2026-06-19T14:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - in-use.crossplane.io
    generation: 1
    name: infer-kubeconfig-5d1a9
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: infer-q9vc4
      uid: a57d445f-e9c3-44b4-8748-e4f56d4b07e2
    resourceVersion: '15185136'
    uid: 6781464b-44d6-4474-9baf-d7d67f75d9b3
  spec:
    credentials:
      secretRef:
        key: kubeconfig
        name: infer-kubeconfig-5d1a9
        namespace: crossplane-system
      source: Secret
  status:
    users: 1
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: storage-class
    creationTimestamp: '2026-06-19T15:05:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: infer-q9vc4
    name: infer-q9vc4-hdmrl
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: infer-q9vc4
      uid: a57d445f-e9c3-44b4-8748-e4f56d4b07e2
    resourceVersion: '8028170'
    uid: 4144b6f7-4eeb-4602-be8e-0bd399c5cbfb
  spec:
    deletionPolicy: Delete
    forProvider: {}
    providerConfigRef:
      name: infer-kubeconfig-5d1a9
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2026-06-19T18:10:00Z'
      message: 'connect failed: cannot build kube client for provider config: cannot get REST config for provider: cannot get credentials: cannot get credentials secret: Secret "infer-kubeconfig-5d1a9" not found'
      reason: ReconcileError
      status: 'False'
      type: Synced
    - lastTransitionTime: '2026-06-19T18:09:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: v1
  count: 98
  firstTimestamp: '2026-06-19T18:10:00Z'
  involvedObject:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: infer-q9vc4-hdmrl
    uid: 4144b6f7-4eeb-4602-be8e-0bd399c5cbfb
  kind: Event
  lastTimestamp: '2026-06-19T19:44:00Z'
  message: 'cannot build kube client for provider config: cannot get REST config for provider: cannot get credentials: cannot get credentials secret: Secret "infer-kubeconfig-5d1a9" not found'
  metadata:
    creationTimestamp: '2026-06-19T18:10:00Z'
    name: infer-q9vc4-hdmrl.1805f4f2673d2159
    namespace: default
    resourceVersion: '15802400'
    uid: 209a2b09-e60b-4f32-969b-673d7e4faf5a
  reason: CannotConnectToProvider
  source:
    component: managed/object
  type: Warning
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata:
    creationTimestamp: '2026-06-19T14:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-19T18:09:00Z'
    finalizers:
    - in-use.crossplane.io
    generation: 1
    name: infer-kubeconfig-5d1a9
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: infer-q9vc4
      uid: a57d445f-e9c3-44b4-8748-e4f56d4b07e2
    resourceVersion: '15185136'
    uid: 0034610f-80f4-4990-85bc-638f2e15066a
  spec:
    credentials:
      secretRef:
        key: kubeconfig
        name: infer-kubeconfig-5d1a9
        namespace: crossplane-system
      source: Secret
  status:
    users: 1
kind: List
