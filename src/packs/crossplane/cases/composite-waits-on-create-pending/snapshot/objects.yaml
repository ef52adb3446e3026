apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    labels:
      app: crossplane
    name: crossplane
    namespace: crossplane-system
    resourceVersion: '767896'
    uid: 4b54b88b-f8bc-40a5-8ea5-d90b30b444fe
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
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      message: ReplicaSet "crossplane-jgqcmkzb4m" has successfully progressed.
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
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    name: crossplane-jgqcmkzb4m
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crossplane
      uid: 4b54b88b-f8bc-40a5-8ea5-d90b30b444fe
    resourceVersion: '5670745'
    uid: c3949c5e-e746-4a1c-9c19-7b0b146a1feb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
        pod-template-hash: jgqcmkzb4m
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-11-24T13:10:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '3016938'
    uid: e89cdc52-be75-44c5-8f75-d2ae3fb54921
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-11-24T13:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-11-24T13:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-06-12T13:09:30Z'
      lastTransitionTime: '2025-11-24T13:10:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    labels:
      app: crossplane
      pod-template-hash: jgqcmkzb4m
    name: crossplane-jgqcmkzb4m-62f6g
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crossplane-jgqcmkzb4m
      uid: c3949c5e-e746-4a1c-9c19-7b0b146a1feb
    resourceVersion: '685366'
    uid: b62d1119-f1f3-4ec9-8784-09bbe3b70f16
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane/crossplane:v1.20.1
      name: crossplane
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-09T13:10:00Z'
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
          startedAt: '2026-06-09T13:53:12Z'
    phase: Running
    startTime: '2026-06-09T13:10:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2026-05-03T13:10:00Z'
    generation: 1
    name: provider-aws-eks
    resourceVersion: '15796954'
    uid: 0e3e4830-469c-40fd-a02d-341574b0f4e7
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2026-05-03T13:10:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-aws-eks-5fc9e3ead7c2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    labels:
      app: provider-aws-eks-5fc9e3ead7c2
      pkg.crossplane.io/provider: provider-aws-eks
    name: provider-aws-eks-5fc9e3ead7c2
    namespace: crossplane-system
    resourceVersion: '4366472'
    uid: cf9ac8d7-8091-42eb-ac53-05a75432ccaa
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-5fc9e3ead7c2
    template:
      metadata:
        labels:
          app: provider-aws-eks-5fc9e3ead7c2
          pkg.crossplane.io/provider: provider-aws-eks
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      message: ReplicaSet "provider-aws-eks-5fc9e3ead7c2-k84p7jnrsb" has successfully progressed.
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
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    name: provider-aws-eks-5fc9e3ead7c2-k84p7jnrsb
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-aws-eks-5fc9e3ead7c2
      uid: cf9ac8d7-8091-42eb-ac53-05a75432ccaa
    resourceVersion: '16272600'
    uid: c17d4340-6f6b-4c6f-99e3-191d3803502e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-eks-5fc9e3ead7c2
        pod-template-hash: k84p7jnrsb
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    labels:
      app: provider-aws-eks-5fc9e3ead7c2
      pkg.crossplane.io/provider: provider-aws-eks
      pod-template-hash: k84p7jnrsb
    name: provider-aws-eks-5fc9e3ead7c2-k84p7jnrsb-fjzcp
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-aws-eks-5fc9e3ead7c2-k84p7jnrsb
      uid: c17d4340-6f6b-4c6f-99e3-191d3803502e
    resourceVersion: '14953606'
    uid: c410a85a-0385-4b20-8f4e-19328a5e4ad9
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-eks:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-09T13:10:00Z'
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
          startedAt: '2026-06-09T13:53:12Z'
    phase: Running
    startTime: '2026-06-09T13:10:00Z'
- apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata:
    creationTimestamp: '2026-05-03T13:10:00Z'
    generation: 1
    name: provider-aws-iam
    resourceVersion: '13575345'
    uid: 89b07b53-9572-489e-9313-1de861fbec46
  spec:
    package: xpkg.crossplane.io/crossplane-contrib/provider-aws-iam:v1.0.0
  status:
    conditions:
    - lastTransitionTime: '2026-05-03T13:10:00Z'
      reason: ActivePackageRevision
      status: 'True'
      type: Installed
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      reason: HealthyPackageRevision
      status: 'True'
      type: Healthy
    currentRevision: provider-aws-iam-85bf190f70b4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    labels:
      app: provider-aws-iam-85bf190f70b4
      pkg.crossplane.io/provider: provider-aws-iam
    name: provider-aws-iam-85bf190f70b4
    namespace: crossplane-system
    resourceVersion: '5276222'
    uid: c0cec8c8-6d4d-493a-b108-fde5d5cd04ed
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-iam-85bf190f70b4
    template:
      metadata:
        labels:
          app: provider-aws-iam-85bf190f70b4
          pkg.crossplane.io/provider: provider-aws-iam
      spec:
        containers:
        - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-iam:v1.0.0
          name: package-runtime
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      message: ReplicaSet "provider-aws-iam-85bf190f70b4-9ggv67dd95" has successfully progressed.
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
    creationTimestamp: '2026-06-09T13:10:00Z'
    generation: 1
    name: provider-aws-iam-85bf190f70b4-9ggv67dd95
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: provider-aws-iam-85bf190f70b4
      uid: c0cec8c8-6d4d-493a-b108-fde5d5cd04ed
    resourceVersion: '7108831'
    uid: bc0ce72e-b9ab-4384-bd9e-cd39698cfd50
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: provider-aws-iam-85bf190f70b4
        pod-template-hash: 9ggv67dd95
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-09T13:10:00Z'
    labels:
      app: provider-aws-iam-85bf190f70b4
      pkg.crossplane.io/provider: provider-aws-iam
      pod-template-hash: 9ggv67dd95
    name: provider-aws-iam-85bf190f70b4-9ggv67dd95-c8vxz
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: provider-aws-iam-85bf190f70b4-9ggv67dd95
      uid: bc0ce72e-b9ab-4384-bd9e-cd39698cfd50
    resourceVersion: '11367612'
    uid: cd8a325c-c6c5-43c5-b557-e68f1205d02d
  spec:
    containers:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-iam:v1.0.0
      name: package-runtime
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-09T14:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-09T13:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: xpkg.crossplane.io/crossplane-contrib/provider-aws-iam:v1.0.0
      name: package-runtime
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-09T13:53:12Z'
    phase: Running
    startTime: '2026-06-09T13:10:00Z'
- apiVersion: platform.example.org/v1alpha1
  kind: PlatformCluster
  metadata:
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 1
    name: hub
    namespace: teams
    resourceVersion: '5630626'
    uid: 99da7e4a-30dc-4a7a-af38-3f8f57cd63f1
  spec:
    compositeDeletePolicy: Foreground
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPlatformCluster
      name: hub-5kc68
  status:
    conditions:
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      message: Claim is waiting for composite resource to become Ready
      reason: Waiting
      status: 'False'
      type: Ready
- apiVersion: platform.example.org/v1alpha1
  kind: XPlatformCluster
  metadata:
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 1
    labels:
      crossplane.io/claim-name: hub
      crossplane.io/claim-namespace: teams
    name: hub-5kc68
    resourceVersion: '3310486'
    uid: 82f8ebb5-389d-41f5-9e41-7a202096e43a
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: PlatformCluster
      name: hub
      namespace: teams
    resourceRefs:
    - apiVersion: eks.aws.upbound.io/v1beta1
      kind: Cluster
      name: hub-5kc68-48hwf
    - apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      name: hub-5kc68-w6mpb
    - apiVersion: iam.aws.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: hub-5kc68-lzbmq
    - apiVersion: iam.aws.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: hub-5kc68-k5jtt
  status:
    conditions:
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      message: 'Unready resources: networking-policy'
      reason: Creating
      status: 'False'
      type: Ready
- apiVersion: eks.aws.upbound.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: hub-5kc68
    name: hub-5kc68-48hwf
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: hub-5kc68
      uid: 82f8ebb5-389d-41f5-9e41-7a202096e43a
    resourceVersion: '11276418'
    uid: a66c6f1c-6397-4e0c-94ea-7fe2e7756b35
  spec:
    deletionPolicy: Delete
    forProvider:
      region: us-west-2
    providerConfigRef:
      name: default
  status:
    atProvider:
      status: ACTIVE
    conditions:
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-12T12:10:00Z'
      reason: Available
      status: 'True'
      type: Ready
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster-role
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: hub-5kc68
    name: hub-5kc68-w6mpb
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: hub-5kc68
      uid: 82f8ebb5-389d-41f5-9e41-7a202096e43a
    resourceVersion: '13947152'
    uid: e1a2ae91-7f94-4e95-9ce8-10ee788394a3
  spec:
    deletionPolicy: Delete
    forProvider: {}
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-12T12:10:00Z'
      reason: Available
      status: 'True'
      type: Ready
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: RolePolicyAttachment
  metadata:
    annotations:
      crossplane.io/composition-resource-name: cluster-policy
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: hub-5kc68
    name: hub-5kc68-lzbmq
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: hub-5kc68
      uid: 82f8ebb5-389d-41f5-9e41-7a202096e43a
    resourceVersion: '661581'
    uid: c6a34a16-7149-4370-9381-ab0afb209b4a
  spec:
    deletionPolicy: Delete
    forProvider:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2026-06-12T11:55:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-06-12T12:10:00Z'
      reason: Available
      status: 'True'
      type: Ready
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: RolePolicyAttachment
  metadata:
    annotations:
      crossplane.io/composition-resource-name: networking-policy
      crossplane.io/external-create-pending: '2026-06-12T11:56:00Z'
    creationTimestamp: '2026-06-12T11:55:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    labels:
      crossplane.io/composite: hub-5kc68
    name: hub-5kc68-k5jtt
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPlatformCluster
      name: hub-5kc68
      uid: 82f8ebb5-389d-41f5-9e41-7a202096e43a
    resourceVersion: '4882455'
    uid: e9b1769c-0c25-4f53-87ec-42dc760c2af5
  spec:
    deletionPolicy: Delete
    forProvider:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: '2026-06-12T11:56:00Z'
      reason: Creating
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-06-12T11:56:00Z'
      message: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is safe to proceed
      reason: ReconcileError
      status: 'False'
      type: Synced
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-06-12T11:56:00Z'
  involvedObject:
    apiVersion: iam.aws.upbound.io/v1beta1
    kind: RolePolicyAttachment
    name: hub-5kc68-k5jtt
    uid: e9b1769c-0c25-4f53-87ec-42dc760c2af5
  kind: Event
  lastTimestamp: '2026-06-12T12:58:00Z'
  message: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is safe to proceed
  metadata:
    creationTimestamp: '2026-06-12T11:56:00Z'
    name: hub-5kc68-k5jtt.1816df52ef343147
    namespace: default
    resourceVersion: '14521605'
    uid: ac763a13-937b-4dcd-933a-5ac78bd33dfa
  reason: CannotInitializeManagedResource
  source:
    component: managed/iam.aws.upbound.io/v1beta1, kind=rolepolicyattachment
  type: Warning
kind: List
