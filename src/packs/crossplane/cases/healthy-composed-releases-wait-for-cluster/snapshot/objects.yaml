apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    labels:
      app: crossplane
    name: crossplane
    namespace: crossplane-system
    resourceVersion: '9675091'
    uid: 5b9bb58b-c552-42b1-8701-8cf777074132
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
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      message: ReplicaSet "crossplane-4zbmw9cgwn" has successfully progressed.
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
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    name: crossplane-4zbmw9cgwn
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crossplane
      uid: 5b9bb58b-c552-42b1-8701-8cf777074132
    resourceVersion: '8165389'
    uid: 9709ee35-9e9d-4460-b5cb-6c8f0cf66fe3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
        pod-template-hash: 4zbmw9cgwn
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-04-25T09:26:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '4456000'
    uid: 9db0164f-5abc-42fc-8d63-dce489a8fdb5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-25T09:26:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-25T09:26:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-11-11T09:25:30Z'
      lastTransitionTime: '2025-04-25T09:26:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    labels:
      app: crossplane
      pod-template-hash: 4zbmw9cgwn
    name: crossplane-4zbmw9cgwn-nv7nq
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crossplane-4zbmw9cgwn
      uid: 9709ee35-9e9d-4460-b5cb-6c8f0cf66fe3
    resourceVersion: '16199151'
    uid: e5d1b4d8-ec7b-430d-9021-71031e19b9d3
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
      name: crossplane
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-08T09:26:00Z'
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
          startedAt: '2025-11-08T10:09:12Z'
    phase: Running
    startTime: '2025-11-08T09:26:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2025-10-02T09:26:00Z'
    generation: 1
    name: provider-gcp-container
    resourceVersion: '11506916'
    uid: f4b062c0-c214-44b6-8ecf-331c163a9818
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-gcp-container:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2025-10-02T09:26:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-gcp-container-9183c5e100e2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    labels:
      app: provider-gcp-container-9183c5e100e2
      pkg.crossplane.io/provider: provider-gcp-container
    name: provider-gcp-container-9183c5e100e2
    namespace: crossplane-system
    resourceVersion: '5772578'
    uid: 0cbef2bb-1dc1-4f2c-b1cd-5c31e5677335
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-gcp-container-9183c5e100e2
    template:
      metadata:
        labels:
          app: provider-gcp-container-9183c5e100e2
          pkg.crossplane.io/provider: provider-gcp-container
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-gcp-container:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      message: ReplicaSet "provider-gcp-container-9183c5e100e2-drtmmzpspr" has successfully progressed.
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
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    name: provider-gcp-container-9183c5e100e2-drtmmzpspr
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-gcp-container-9183c5e100e2
      uid: 0cbef2bb-1dc1-4f2c-b1cd-5c31e5677335
    resourceVersion: '847890'
    uid: 00ee34ff-215d-45e7-9632-07fc301ec8cb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-gcp-container-9183c5e100e2
        pod-template-hash: drtmmzpspr
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    labels:
      app: provider-gcp-container-9183c5e100e2
      pkg.crossplane.io/provider: provider-gcp-container
      pod-template-hash: drtmmzpspr
    name: provider-gcp-container-9183c5e100e2-drtmmzpspr-km8wf
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-gcp-container-9183c5e100e2-drtmmzpspr
      uid: 00ee34ff-215d-45e7-9632-07fc301ec8cb
    resourceVersion: '3076672'
    uid: 05c81fd2-f775-409c-99b0-37ef7c3c2047
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-gcp-container:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-gcp-container:v1.0.0
      name: package-runtime
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-11-08T10:09:12Z'
    phase: Running
    startTime: '2025-11-08T09:26:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2025-10-02T09:26:00Z'
    generation: 1
    name: provider-helm
    resourceVersion: '3341380'
    uid: d1118f2a-810f-41aa-a02b-6444f5d23a69
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2025-10-02T09:26:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-helm-0a13705f9340
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    labels:
      app: provider-helm-0a13705f9340
      pkg.crossplane.io/provider: provider-helm
    name: provider-helm-0a13705f9340
    namespace: crossplane-system
    resourceVersion: '13820761'
    uid: 63b493fb-4417-45ac-abb0-e0dabf312bfb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-0a13705f9340
    template:
      metadata:
        labels:
          app: provider-helm-0a13705f9340
          pkg.crossplane.io/provider: provider-helm
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-08T09:26:00Z'
      message: ReplicaSet "provider-helm-0a13705f9340-jjgslqv5z6" has successfully progressed.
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
    creationTimestamp: '2025-11-08T09:26:00Z'
    generation: 1
    name: provider-helm-0a13705f9340-jjgslqv5z6
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-helm-0a13705f9340
      uid: 63b493fb-4417-45ac-abb0-e0dabf312bfb
    resourceVersion: '15160205'
    uid: 0cee58bd-b4a6-4877-9b37-b00cc56740a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-0a13705f9340
        pod-template-hash: jjgslqv5z6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-08T09:26:00Z'
    labels:
      app: provider-helm-0a13705f9340
      pkg.crossplane.io/provider: provider-helm
      pod-template-hash: jjgslqv5z6
    name: provider-helm-0a13705f9340-jjgslqv5z6-lwxjm
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-helm-0a13705f9340-jjgslqv5z6
      uid: 0cee58bd-b4a6-4877-9b37-b00cc56740a4
    resourceVersion: '15528291'
    uid: 5b0e2a80-e171-461e-aa42-583d148c8d3d
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-11-08T10:52:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-08T09:26:00Z'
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
          startedAt: '2025-11-08T10:09:12Z'
    phase: Running
    startTime: '2025-11-08T09:26:00Z'
- apiVersion: platform.example.org/v1alpha1
  kind: PlatformCluster
  metadata:
    creationTimestamp: '2025-11-11T09:20:00Z'
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 1
    name: analytics
    namespace: teams
    resourceVersion: '13099822'
    uid: 240e4bd8-459b-4a21-9d77-d578d3fe65ca
  spec:
    compositeDeletePolicy: Foreground
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPlatformCluster
      name: analytics-zzfgw
  status:
    conditions:
    - lastTransitionTime: '2025-11-11T09:20:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-11-11T09:20:00Z'
      message: Claim is waiting for composite resource to become Ready
      reason: Waiting
      status: 'False'
      type: Ready
- apiVersion: platform.example.org/v1alpha1
  kind: XPlatformCluster
  metadata:
    creationTimestamp: '2025-11-11T09:20:00Z'
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 1
    labels:
      crossplane.io/claim-name: analytics
      crossplane.io/claim-namespace: teams
    name: analytics-zzfgw
    resourceVersion: '3652287'
    uid: c8009044-a569-462b-b33a-f90c9a0e6cd7
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: PlatformCluster
      name: analytics
      namespace: teams
    resourceRefs:
    - apiVersion: container.gcp.upbound.io/v1beta2
      kind: Cluster
      name: analytics-zzfgw-dllch
    - apiVersion: helm.crossplane.io/v1beta1
      kind: Release
      name: analytics-zzfgw-kg5sv
  status:
    conditions:
    - lastTransitionTime: '2025-11-11T09:20:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-11-11T09:20:00Z'
      message: 'Unready resources: cluster, ingress'
      reason: Creating
      status: 'False'
      type: Ready
- apiVersion: container.gcp.upbound.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster
      crossplane.io/external-create-pending: '2025-11-11T09:20:12Z'
      crossplane.io/external-create-succeeded: '2025-11-11T09:20:12Z'
    creationTimestamp: '2025-11-11T09:20:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: analytics-zzfgw
    name: analytics-zzfgw-dllch
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: analytics-zzfgw
      uid: c8009044-a569-462b-b33a-f90c9a0e6cd7
    resourceVersion: '9603671'
    uid: f439675c-fe7d-4355-95db-254ebf278934
  spec:
    deletionPolicy: Delete
    forProvider:
      deletionProtection: true
      location: europe-west4
    providerConfigRef:
      name: default
    writeConnectionSecretToRef:
      name: analytics-gke
      namespace: crossplane-system
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2025-11-11T09:20:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-11-11T09:20:12Z'
      reason: Creating
      status: 'False'
      type: Ready
- apiVersion: helm.crossplane.io/v1beta1
  kind: ProviderConfig
  metadata:
    creationTimestamp: '2025-11-11T09:20:00Z'
    finalizers:
    - in-use.crossplane.io
    generation: 1
    name: analytics
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: analytics-zzfgw
      uid: c8009044-a569-462b-b33a-f90c9a0e6cd7
    resourceVersion: '5772412'
    uid: 9e4bca15-a9b6-47c7-ac08-fea429fdfae5
  spec:
    credentials:
      secretRef:
        key: kubeconfig
        name: analytics-gke
        namespace: crossplane-system
      source: Secret
  status:
    users: 1
- apiVersion: helm.crossplane.io/v1beta1
  kind: Release
  metadata:
    annotations:
      crossplane.io/composition-resource-name: ingress
    creationTimestamp: '2025-11-11T09:20:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: analytics-zzfgw
    name: analytics-zzfgw-kg5sv
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: analytics-zzfgw
      uid: c8009044-a569-462b-b33a-f90c9a0e6cd7
    resourceVersion: '4819545'
    uid: 3c559626-d83b-4b3a-b3e1-115313b54a28
  spec:
    deletionPolicy: Delete
    forProvider: {}
    providerConfigRef:
      name: analytics
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2025-11-11T09:20:06Z'
      message: 'connect failed: cannot build kube client for provider config: cannot get REST config for provider: cannot get credentials: cannot get credentials secret: Secret "analytics-gke" not found'
      reason: ReconcileError
      status: 'False'
      type: Synced
- apiVersion: v1
  count: 11
  firstTimestamp: '2025-11-11T09:20:06Z'
  involvedObject:
    apiVersion: helm.crossplane.io/v1beta1
    kind: Release
    name: analytics-zzfgw-kg5sv
    uid: 3c559626-d83b-4b3a-b3e1-115313b54a28
  kind: Event
  lastTimestamp: '2025-11-11T09:25:36Z'
  message: 'cannot get credentials secret: Secret "analytics-gke" not found'
  metadata:
    creationTimestamp: '2025-11-11T09:20:06Z'
    name: analytics-zzfgw-kg5sv.18b52ec0f72c458c
    namespace: default
    resourceVersion: '8986413'
    uid: 875ca1b7-fea8-4bc2-831a-948a09e8625e
  reason: CannotConnectToProvider
  source:
    component: managed/release.helm.crossplane.io
  type: Warning
kind: List
