apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    labels:
      app: crossplane
    name: crossplane
    namespace: crossplane-system
    resourceVersion: '15581014'
    uid: 049d32cc-a3eb-470e-9f0c-9c094660ad05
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
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-16T16:04:00Z'
      message: ReplicaSet "crossplane-s62kv62976" has successfully progressed.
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
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    name: crossplane-s62kv62976
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crossplane
      uid: 049d32cc-a3eb-470e-9f0c-9c094660ad05
    resourceVersion: '13055601'
    uid: 7d7b8035-8188-46a2-9414-6f8cf481f906
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
        pod-template-hash: s62kv62976
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-01-31T16:04:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '6497816'
    uid: ea5d9009-43f0-4656-a125-4a4854da1792
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-31T16:04:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-31T16:04:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-08-19T16:03:30Z'
      lastTransitionTime: '2025-01-31T16:04:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    labels:
      app: crossplane
      pod-template-hash: s62kv62976
    name: crossplane-s62kv62976-jf2xh
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crossplane-s62kv62976
      uid: 7d7b8035-8188-46a2-9414-6f8cf481f906
    resourceVersion: '8206407'
    uid: 38be8846-d2d2-449a-8977-1b84842ceb22
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
      name: crossplane
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-16T16:04:00Z'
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
          startedAt: '2025-08-16T16:47:12Z'
    phase: Running
    startTime: '2025-08-16T16:04:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2025-07-10T16:04:00Z'
    generation: 1
    name: provider-aws-eks
    resourceVersion: '6885918'
    uid: 94ec66f1-8c31-4989-bf58-e1cf9495957a
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2025-07-10T16:04:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2025-08-16T16:04:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-aws-eks-4be6bc75bd2e
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    labels:
      app: provider-aws-eks-4be6bc75bd2e
      pkg.crossplane.io/provider: provider-aws-eks
    name: provider-aws-eks-4be6bc75bd2e
    namespace: crossplane-system
    resourceVersion: '10385472'
    uid: e411bbe0-7c95-4926-8bdc-1f1ad2f9dcaf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-4be6bc75bd2e
    template:
      metadata:
        labels:
          app: provider-aws-eks-4be6bc75bd2e
          pkg.crossplane.io/provider: provider-aws-eks
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-16T16:04:00Z'
      message: ReplicaSet "provider-aws-eks-4be6bc75bd2e-cptcqmb2xs" has successfully progressed.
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
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    name: provider-aws-eks-4be6bc75bd2e-cptcqmb2xs
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-aws-eks-4be6bc75bd2e
      uid: e411bbe0-7c95-4926-8bdc-1f1ad2f9dcaf
    resourceVersion: '6289211'
    uid: 68968914-62c5-483c-a9ed-586f0bdaffa1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-4be6bc75bd2e
        pod-template-hash: cptcqmb2xs
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    labels:
      app: provider-aws-eks-4be6bc75bd2e
      pkg.crossplane.io/provider: provider-aws-eks
      pod-template-hash: cptcqmb2xs
    name: provider-aws-eks-4be6bc75bd2e-cptcqmb2xs-wrjr5
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-aws-eks-4be6bc75bd2e-cptcqmb2xs
      uid: 68968914-62c5-483c-a9ed-586f0bdaffa1
    resourceVersion: '13991453'
    uid: a2f9e70e-d7a7-4963-bb5e-24df2ba5d2d7
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-16T16:04:00Z'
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
          startedAt: '2025-08-16T16:47:12Z'
    phase: Running
    startTime: '2025-08-16T16:04:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2025-07-10T16:04:00Z'
    generation: 1
    name: provider-helm
    resourceVersion: '8682606'
    uid: 6573d623-65b9-4671-a81f-065f1ec38f0d
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2025-07-10T16:04:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2025-08-16T16:04:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-helm-65450373974b
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    labels:
      app: provider-helm-65450373974b
      pkg.crossplane.io/provider: provider-helm
    name: provider-helm-65450373974b
    namespace: crossplane-system
    resourceVersion: '10832308'
    uid: 15669543-81a4-445a-8a68-ed181664e5e1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-65450373974b
    template:
      metadata:
        labels:
          app: provider-helm-65450373974b
          pkg.crossplane.io/provider: provider-helm
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-16T16:04:00Z'
      message: ReplicaSet "provider-helm-65450373974b-zqxp2dfvm2" has successfully progressed.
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
    creationTimestamp: '2025-08-16T16:04:00Z'
    generation: 1
    name: provider-helm-65450373974b-zqxp2dfvm2
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-helm-65450373974b
      uid: 15669543-81a4-445a-8a68-ed181664e5e1
    resourceVersion: '5026'
    uid: 5ef751b3-9ebc-4973-b2ef-18d19cd136e1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-helm-65450373974b
        pod-template-hash: zqxp2dfvm2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-16T16:04:00Z'
    labels:
      app: provider-helm-65450373974b
      pkg.crossplane.io/provider: provider-helm
      pod-template-hash: zqxp2dfvm2
    name: provider-helm-65450373974b-zqxp2dfvm2-wdk8n
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-helm-65450373974b-zqxp2dfvm2
      uid: 5ef751b3-9ebc-4973-b2ef-18d19cd136e1
    resourceVersion: '13796930'
    uid: a53bffa8-67ee-4738-8c5b-00636e1584f8
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-16T17:30:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-16T16:04:00Z'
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
          startedAt: '2025-08-16T16:47:12Z'
    phase: Running
    startTime: '2025-08-16T16:04:00Z'
- apiVersion: platform.example.org/v1alpha1
  kind: PlatformCluster
  metadata:
    creationTimestamp: '2025-08-17T16:04:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-08-19T16:00:00Z'
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 1
    name: preview
    namespace: teams
    resourceVersion: '9570338'
    uid: 8ee86f35-7df2-4eba-b8a9-6c8d9ebda8ab
  spec:
    compositeDeletePolicy: Foreground
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPlatformCluster
      name: preview-s86l8
  status:
    conditions:
    - lastTransitionTime: '2025-08-17T16:04:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-08-19T16:00:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: platform.example.org/v1alpha1
  kind: XPlatformCluster
  metadata:
    creationTimestamp: '2025-08-17T16:04:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-08-19T16:00:00Z'
    finalizers:
    - foregroundDeletion
    generation: 1
    labels:
      crossplane.io/claim-name: preview
      crossplane.io/claim-namespace: teams
    name: preview-s86l8
    resourceVersion: '12560040'
    uid: 74397ed2-4c58-4743-93d7-59786e7aa871
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: PlatformCluster
      name: preview
      namespace: teams
    resourceRefs:
    - apiVersion: eks.aws.upbound.io/v1beta1
      kind: Cluster
      name: preview-s86l8-twwlp
    - apiVersion: eks.aws.upbound.io/v1beta1
      kind: NodeGroup
      name: preview-s86l8-lfdfh
  status:
    conditions:
    - lastTransitionTime: '2025-08-17T16:04:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-08-19T16:00:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: eks.aws.upbound.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster
      usage.crossplane.io/deletion-attempt-with-policy: Foreground
    creationTimestamp: '2025-08-17T16:04:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: preview-s86l8
      crossplane.io/in-use: 'true'
    name: preview-s86l8-twwlp
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: preview-s86l8
      uid: 74397ed2-4c58-4743-93d7-59786e7aa871
    resourceVersion: '5022895'
    uid: 22123c0c-8740-4652-9a94-2a1690354974
  spec:
    deletionPolicy: Delete
    forProvider:
      region: us-west-2
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2025-08-17T16:04:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-08-18T01:40:00Z'
      reason: Available
      status: 'True'
      type: Ready
- apiVersion: eks.aws.upbound.io/v1beta1
  kind: NodeGroup
  metadata:
    annotations:
      crossplane.io/composition-resource-name: nodes
    creationTimestamp: '2025-08-17T16:04:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-08-19T16:00:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: preview-s86l8
    name: preview-s86l8-lfdfh
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: preview-s86l8
      uid: 74397ed2-4c58-4743-93d7-59786e7aa871
    resourceVersion: '15433073'
    uid: acc58676-4eb4-4ebb-923a-ce706cd43733
  spec:
    deletionPolicy: Delete
    forProvider:
      region: us-west-2
    providerConfigRef:
      name: default
  status:
    atProvider:
      status: DELETING
    conditions:
    - lastTransitionTime: '2025-08-17T16:04:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2025-08-19T16:00:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: v1
  count: 5
  firstTimestamp: '2025-08-19T16:00:00Z'
  involvedObject:
    apiVersion: eks.aws.upbound.io/v1beta1
    kind: NodeGroup
    name: preview-s86l8-lfdfh
    uid: acc58676-4eb4-4ebb-923a-ce706cd43733
  kind: Event
  lastTimestamp: '2025-08-19T16:03:30Z'
  message: Successfully requested deletion of external resource
  metadata:
    creationTimestamp: '2025-08-19T16:00:00Z'
    name: preview-s86l8-lfdfh.18cbbb178f192797
    namespace: default
    resourceVersion: '6276307'
    uid: 69fa461f-333d-4ad4-a0d7-45486c2c2505
  reason: DeletedExternalResource
  source:
    component: managed/nodegroup
  type: Normal
- apiVersion: apiextensions.crossplane.io/v1beta1
  kind: Usage
  metadata:
    creationTimestamp: '2025-08-17T16:04:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-08-19T16:00:00Z'
    finalizers:
    - usage.apiextensions.crossplane.io
    generation: 1
    name: preview-s86l8-dgwds
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: preview-s86l8
      uid: 74397ed2-4c58-4743-93d7-59786e7aa871
    resourceVersion: '200423'
    uid: 5f09a54d-55e7-40e1-9aa9-641358a7a695
  spec:
    by:
      apiVersion: eks.aws.upbound.io/v1beta1
      kind: NodeGroup
      resourceRef:
        name: preview-s86l8-lfdfh
    of:
      apiVersion: eks.aws.upbound.io/v1beta1
      kind: Cluster
      resourceRef:
        name: preview-s86l8-twwlp
    replayDeletion: true
  status:
    conditions:
    - lastTransitionTime: '2025-08-17T16:04:00Z'
      reason: Available
      status: 'True'
      type: Ready
- apiVersion: v1
  count: 8
  firstTimestamp: '2025-08-19T16:00:00Z'
  involvedObject:
    apiVersion: apiextensions.crossplane.io/v1beta1
    kind: Usage
    name: preview-s86l8-dgwds
    uid: 5f09a54d-55e7-40e1-9aa9-641358a7a695
  kind: Event
  lastTimestamp: '2025-08-19T16:03:42Z'
  message: Waiting for using resource to be deleted.
  metadata:
    creationTimestamp: '2025-08-19T16:00:00Z'
    name: preview-s86l8-dgwds.18026dd26808178b
    namespace: default
    resourceVersion: '13421217'
    uid: 547c7710-6132-45d9-8df1-2c73464c0e43
  reason: WaitingUsingDeleted
  source:
    component: usage
  type: Normal
kind: List
