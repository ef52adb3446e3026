apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
    name: capi-controller-manager
    namespace: capi-system
    uid: 657f0a83-de8b-47e6-b073-b8a71ac2ad37
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: cluster-api
          control-plane: controller-manager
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
      message: ReplicaSet "capi-controller-manager-5smdznszt" has successfully progressed.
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
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: 5smdznszt
    name: capi-controller-manager-5smdznszt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 657f0a83-de8b-47e6-b073-b8a71ac2ad37
    uid: b0cb9c84-0a78-4960-bafd-963d930532e0
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: 5smdznszt
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: 5smdznszt
    name: capi-controller-manager-5smdznszt-vx9hw
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-5smdznszt
      uid: b0cb9c84-0a78-4960-bafd-963d930532e0
    uid: d2e955ae-0a57-4ee9-9fd9-ff9cf3ca3763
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
      cluster.x-k8s.io/provider: infrastructure-azure
      control-plane: controller-manager
    name: capz-controller-manager
    namespace: capz-system
    uid: 2a2357cb-1805-4dce-a786-a0d622c3a34c
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-azure
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-azure
          control-plane: controller-manager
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
      message: ReplicaSet "capz-controller-manager-pkbbkjn5k" has successfully progressed.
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
      cluster.x-k8s.io/provider: infrastructure-azure
      control-plane: controller-manager
      pod-template-hash: pkbbkjn5k
    name: capz-controller-manager-pkbbkjn5k
    namespace: capz-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capz-controller-manager
      uid: 2a2357cb-1805-4dce-a786-a0d622c3a34c
    uid: d758abf3-048e-43cf-8dff-01f148eb5c2c
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-azure
        control-plane: controller-manager
        pod-template-hash: pkbbkjn5k
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: infrastructure-azure
      control-plane: controller-manager
      pod-template-hash: pkbbkjn5k
    name: capz-controller-manager-pkbbkjn5k-plml5
    namespace: capz-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capz-controller-manager-pkbbkjn5k
      uid: d758abf3-048e-43cf-8dff-01f148eb5c2c
    uid: 029dabe3-b7d8-4882-bdb7-5456eb737222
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - azurecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
    name: gannet
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gannet
      uid: cf31c490-c6b6-43cf-9893-16c0f660f56e
    uid: 942b21da-2eb1-422f-8a7c-37d80c49822b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: gannet
    namespace: analytics
    uid: cf31c490-c6b6-43cf-9893-16c0f660f56e
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: gannet-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureCluster
      name: gannet
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ControlPlaneInitialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ControlPlaneAvailable
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
    name: gannet-cp
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gannet
      uid: cf31c490-c6b6-43cf-9893-16c0f660f56e
    uid: 1dbd2582-bd2d-4238-968e-abd3d3981593
  spec:
    replicas: 1
    version: v1.32.4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: CertificatesAvailable
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: EtcdClusterHealthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
    version: v1.32.4
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/control-plane: ''
    name: gannet-cp-rshtk
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-cp-rshtk
      uid: 750033f5-cfc9-47b0-b148-f1e3b068a90b
    uid: 5a636d5e-e246-4a49-8a3b-e8a363e38873
  spec:
    providerID: azure://gannet-cp-rshtk
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/control-plane: ''
    name: gannet-cp-rshtk
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-cp-rshtk
      uid: 750033f5-cfc9-47b0-b148-f1e3b068a90b
    uid: 8d6e79e5-5abe-49b2-9f39-11facef31005
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: gannet-cp-rshtk
    initialization:
      dataSecretCreated: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/control-plane: ''
    name: gannet-cp-rshtk
    namespace: analytics
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: gannet-cp
      uid: 1dbd2582-bd2d-4238-968e-abd3d3981593
    uid: 750033f5-cfc9-47b0-b148-f1e3b068a90b
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: gannet-cp-rshtk
      dataSecretName: gannet-cp-rshtk
    clusterName: gannet
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: gannet-cp-rshtk
    providerID: azure://gannet-cp-rshtk
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: gannet-cp-rshtk
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
    name: gannet-md-0
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: gannet
      uid: cf31c490-c6b6-43cf-9893-16c0f660f56e
    uid: 2468ca58-84e0-4396-b725-2aff4a7b3225
  spec:
    clusterName: gannet
    replicas: 2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: 1 available replicas, at least 2 required
      reason: NotAvailable
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
    name: gannet-md-0-wsk7r
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: gannet-md-0
      uid: 2468ca58-84e0-4396-b725-2aff4a7b3225
    uid: 0b22c922-1d53-4d61-8e27-87a72fc5afc9
  spec:
    clusterName: gannet
    replicas: 2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: NotReady
      status: 'False'
      type: MachinesReady
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    updatedReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-dtzl4
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-md-0-wsk7r-dtzl4
      uid: 0f26307c-7e17-4406-8f94-ae913218b78c
    uid: a9486856-d395-4913-bc91-af4f61023f29
  spec:
    providerID: azure://gannet-md-0-wsk7r-dtzl4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-dtzl4
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-md-0-wsk7r-dtzl4
      uid: 0f26307c-7e17-4406-8f94-ae913218b78c
    uid: ec5332b4-5bee-428a-bc3d-f15fdd84bd54
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: gannet-md-0-wsk7r-dtzl4
    initialization:
      dataSecretCreated: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-dtzl4
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: gannet-md-0-wsk7r
      uid: 0b22c922-1d53-4d61-8e27-87a72fc5afc9
    uid: 0f26307c-7e17-4406-8f94-ae913218b78c
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: gannet-md-0-wsk7r-dtzl4
      dataSecretName: gannet-md-0-wsk7r-dtzl4
    clusterName: gannet
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: gannet-md-0-wsk7r-dtzl4
    providerID: azure://gannet-md-0-wsk7r-dtzl4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: gannet-md-0-wsk7r-dtzl4
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-rdszr
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-md-0-wsk7r-rdszr
      uid: 97328e2a-b083-4778-83a8-0106592ffff4
    uid: 4798ed8a-de61-425f-b289-76c89da7e22f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: "virtualmachine failed to create or update. err: failed to create or update resource gannet/gannet-md-0-wsk7r-rdszr (service: virtualmachine): PUT https://management.azure.com/subscriptions/0000/resourceGroups/gannet/providers/Microsoft.Compute/virtualMachines/gannet-md-0-wsk7r-rdszr\n--------------------------------------------------------------------------------\nRESPONSE 409: 409 Conflict\n\
        ERROR CODE: OperationNotAllowed\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"OperationNotAllowed\",\n    \"message\": \"Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: northeurope, Current Limit: 20, Current\
        \ Usage: 16, Additional Required: 8\"\n  }\n}"
      reason: Failed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: "virtualmachine failed to create or update. err: failed to create or update resource gannet/gannet-md-0-wsk7r-rdszr (service: virtualmachine): PUT https://management.azure.com/subscriptions/0000/resourceGroups/gannet/providers/Microsoft.Compute/virtualMachines/gannet-md-0-wsk7r-rdszr\n--------------------------------------------------------------------------------\nRESPONSE 409: 409 Conflict\n\
        ERROR CODE: OperationNotAllowed\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"OperationNotAllowed\",\n    \"message\": \"Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: northeurope, Current Limit: 20, Current\
        \ Usage: 16, Additional Required: 8\"\n  }\n}"
      reason: Failed
      severity: Error
      status: 'False'
      type: VMRunning
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-rdszr
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: gannet-md-0-wsk7r-rdszr
      uid: 97328e2a-b083-4778-83a8-0106592ffff4
    uid: e52885f4-5572-459d-8541-214874a432c9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: gannet-md-0-wsk7r-rdszr
    initialization:
      dataSecretCreated: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
      cluster.x-k8s.io/deployment-name: gannet-md-0
      cluster.x-k8s.io/set-name: gannet-md-0-wsk7r
    name: gannet-md-0-wsk7r-rdszr
    namespace: analytics
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: gannet-md-0-wsk7r
      uid: 0b22c922-1d53-4d61-8e27-87a72fc5afc9
    uid: 97328e2a-b083-4778-83a8-0106592ffff4
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: gannet-md-0-wsk7r-rdszr
      dataSecretName: gannet-md-0-wsk7r-rdszr
    clusterName: gannet
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: gannet-md-0-wsk7r-rdszr
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: "virtualmachine failed to create or update. err: failed to create or update resource gannet/gannet-md-0-wsk7r-rdszr (service: virtualmachine): PUT https://management.azure.com/subscriptions/0000/resourceGroups/gannet/providers/Microsoft.Compute/virtualMachines/gannet-md-0-wsk7r-rdszr\n--------------------------------------------------------------------------------\nRESPONSE 409: 409 Conflict\n\
        ERROR CODE: OperationNotAllowed\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"OperationNotAllowed\",\n    \"message\": \"Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: northeurope, Current Limit: 20, Current\
        \ Usage: 16, Additional Required: 8\"\n  }\n}"
      reason: Failed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: "* InfrastructureReady: virtualmachine failed to create or update. err: failed to create or update resource gannet/gannet-md-0-wsk7r-rdszr (service: virtualmachine): PUT https://management.azure.com/subscriptions/0000/resourceGroups/gannet/providers/Microsoft.Compute/virtualMachines/gannet-md-0-wsk7r-rdszr\n--------------------------------------------------------------------------------\n\
        RESPONSE 409: 409 Conflict\nERROR CODE: OperationNotAllowed\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"OperationNotAllowed\",\n    \"message\": \"Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: northeurope,\
        \ Current Limit: 20, Current Usage: 16, Additional Required: 8\"\n  }\n}"
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Waiting for AzureMachine to report spec.providerID
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: false
    phase: Provisioning
kind: List
