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
    uid: ee68bcfa-d72d-4522-9052-dd8644015260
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
      message: ReplicaSet "capi-controller-manager-59j88ngh9" has successfully progressed.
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
      pod-template-hash: 59j88ngh9
    name: capi-controller-manager-59j88ngh9
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: ee68bcfa-d72d-4522-9052-dd8644015260
    uid: e8d86b78-31f9-495a-8030-bfbb15389cfe
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: 59j88ngh9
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
      pod-template-hash: 59j88ngh9
    name: capi-controller-manager-59j88ngh9-txpfq
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-59j88ngh9
      uid: e8d86b78-31f9-495a-8030-bfbb15389cfe
    uid: b78563e4-a820-4010-812c-c248847542f0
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
      cluster.x-k8s.io/provider: infrastructure-docker
      control-plane: controller-manager
    name: capd-controller-manager
    namespace: capd-system
    uid: e7fe52b1-d259-4c20-a76f-5f275ef9ad47
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-docker
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-docker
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
      message: ReplicaSet "capd-controller-manager-dh2t2d9jc" has successfully progressed.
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
      cluster.x-k8s.io/provider: infrastructure-docker
      control-plane: controller-manager
      pod-template-hash: dh2t2d9jc
    name: capd-controller-manager-dh2t2d9jc
    namespace: capd-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capd-controller-manager
      uid: e7fe52b1-d259-4c20-a76f-5f275ef9ad47
    uid: af5af461-0646-48c4-8ab6-b5d7fdae3618
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-docker
        control-plane: controller-manager
        pod-template-hash: dh2t2d9jc
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: infrastructure-docker
      control-plane: controller-manager
      pod-template-hash: dh2t2d9jc
    name: capd-controller-manager-dh2t2d9jc-fr2cd
    namespace: capd-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capd-controller-manager-dh2t2d9jc
      uid: af5af461-0646-48c4-8ab6-b5d7fdae3618
    uid: caae0e2d-20e0-4b85-ad75-63f224f5cf69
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
  kind: DockerCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
    name: tundra
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: tundra
      uid: 284f419a-5e4d-491b-af31-157b87a71821
    uid: 0a620b03-233a-4d35-a96a-9be052d4a7f2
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
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: tundra
    namespace: classy
    uid: 284f419a-5e4d-491b-af31-157b87a71821
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: tundra-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerCluster
      name: tundra
    topology:
      classRef:
        name: standard
      version: v1.32.4
  status:
    conditions:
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
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      message: Waiting for BeforeClusterDelete hook
      reason: WaitingForBeforeDeleteHook
      status: 'True'
      type: Deleting
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      message: '* Deleting: Waiting for BeforeClusterDelete hook'
      reason: NotAvailable
      status: 'False'
      type: Available
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    phase: Deleting
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
    name: tundra-cp
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: tundra
      uid: 284f419a-5e4d-491b-af31-157b87a71821
    uid: 50cf30e2-3f30-4221-84c8-7da8ec947bea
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
  kind: DockerMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/control-plane: ''
    name: tundra-cp-fvx7q
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tundra-cp-fvx7q
      uid: 2d533ab8-1197-40e6-9656-15475e1c0c3d
    uid: edd20ed4-15c9-4571-821e-d1dd1e30c7e7
  spec:
    providerID: docker://tundra-cp-fvx7q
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
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/control-plane: ''
    name: tundra-cp-fvx7q
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tundra-cp-fvx7q
      uid: 2d533ab8-1197-40e6-9656-15475e1c0c3d
    uid: 354bd757-ba90-4e6b-a464-db9011ae860f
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
    dataSecretName: tundra-cp-fvx7q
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
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/control-plane: ''
    name: tundra-cp-fvx7q
    namespace: classy
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: tundra-cp
      uid: 50cf30e2-3f30-4221-84c8-7da8ec947bea
    uid: 2d533ab8-1197-40e6-9656-15475e1c0c3d
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: tundra-cp-fvx7q
      dataSecretName: tundra-cp-fvx7q
    clusterName: tundra
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: tundra-cp-fvx7q
    providerID: docker://tundra-cp-fvx7q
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
      name: tundra-cp-fvx7q
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
    name: tundra-md-0
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: tundra
      uid: 284f419a-5e4d-491b-af31-157b87a71821
    uid: 504e26c0-2ec7-43c5-a7f6-2812981d1f42
  spec:
    clusterName: tundra
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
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
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-md-0
    name: tundra-md-0-ldr4h
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: tundra-md-0
      uid: 504e26c0-2ec7-43c5-a7f6-2812981d1f42
    uid: c2bd9ac1-a9be-45df-91b8-59ea14b5eb6d
  spec:
    clusterName: tundra
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: MachinesReady
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-md-0
      cluster.x-k8s.io/set-name: tundra-md-0-ldr4h
    name: tundra-md-0-ldr4h-lr6pc
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tundra-md-0-ldr4h-lr6pc
      uid: 7bb70279-046e-449b-bde3-84d2239a9f68
    uid: 66ec700f-3142-4342-b043-8b317ee66fb5
  spec:
    providerID: docker://tundra-md-0-ldr4h-lr6pc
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
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-md-0
      cluster.x-k8s.io/set-name: tundra-md-0-ldr4h
    name: tundra-md-0-ldr4h-lr6pc
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tundra-md-0-ldr4h-lr6pc
      uid: 7bb70279-046e-449b-bde3-84d2239a9f68
    uid: c395d0f4-5062-4c29-bd6d-476707c28a6d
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
    dataSecretName: tundra-md-0-ldr4h-lr6pc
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
      cluster.x-k8s.io/cluster-name: tundra
      cluster.x-k8s.io/deployment-name: tundra-md-0
      cluster.x-k8s.io/set-name: tundra-md-0-ldr4h
    name: tundra-md-0-ldr4h-lr6pc
    namespace: classy
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: tundra-md-0-ldr4h
      uid: c2bd9ac1-a9be-45df-91b8-59ea14b5eb6d
    uid: 7bb70279-046e-449b-bde3-84d2239a9f68
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: tundra-md-0-ldr4h-lr6pc
      dataSecretName: tundra-md-0-ldr4h-lr6pc
    clusterName: tundra
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: DockerMachine
      name: tundra-md-0-ldr4h-lr6pc
    providerID: docker://tundra-md-0-ldr4h-lr6pc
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
      name: tundra-md-0-ldr4h-lr6pc
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: backup-extension
    name: backup-extension
    namespace: backup-ext
    uid: f01c425f-9e0a-4bf4-991e-44bc739929f4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: backup-extension
    template:
      metadata:
        labels:
          app: backup-extension
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "backup-extension-l42wqkh5m" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: backup-extension
      pod-template-hash: l42wqkh5m
    name: backup-extension-l42wqkh5m
    namespace: backup-ext
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: backup-extension
      uid: f01c425f-9e0a-4bf4-991e-44bc739929f4
    uid: e2b2f2bc-c79e-4f03-9b26-35717409ea95
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: backup-extension
        pod-template-hash: l42wqkh5m
  status:
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: backup-extension
      pod-template-hash: l42wqkh5m
    name: backup-extension-l42wqkh5m-ngczv
    namespace: backup-ext
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: backup-extension-l42wqkh5m
      uid: e2b2f2bc-c79e-4f03-9b26-35717409ea95
    uid: 61ed0769-9a69-4b78-b568-c109da06ebaf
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
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 137
          finishedAt: '2026-03-17T10:17:00Z'
          reason: OOMKilled
          startedAt: '2026-03-17T10:16:48Z'
      name: manager
      ready: false
      restartCount: 80
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager pod=backup-extension-l42wqkh5m-ngczv_backup-ext
          reason: CrashLoopBackOff
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: backup-extension
    namespace: backup-ext
    uid: aa2d5dda-5f3e-454d-9813-4953fd84f74b
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: backup-extension
    type: ClusterIP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: backup-extension
    namespace: backup-ext
    uid: 0762f555-1ff8-4a39-8245-14c8d8cc34e4
  subsets:
  - notReadyAddresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: backup-extension-l42wqkh5m-ngczv
        namespace: backup-ext
    ports:
    - port: 9443
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: backup
    uid: 9a6f065d-ee20-4b8d-be82-177d590a497e
  spec:
    clientConfig:
      service:
        name: backup-extension
        namespace: backup-ext
        port: 443
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Discovered
      status: 'True'
      type: Discovered
    handlers:
    - failurePolicy: Fail
      name: final-backup.backup
      requestHook:
        apiVersion: hooks.runtime.cluster.x-k8s.io/v1alpha1
        hook: BeforeClusterDelete
kind: List
