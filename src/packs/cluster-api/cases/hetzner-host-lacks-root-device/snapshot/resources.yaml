apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: finch
    namespace: eu
    uid: a00f15e7-958c-5149-ae43-6f61f10dacce
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: finch-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerCluster
      name: finch
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    creationTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - hetznercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: finch
    name: finch
    namespace: eu
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: finch
      uid: a00f15e7-958c-5149-ae43-6f61f10dacce
    uid: f948d13b-c194-53bf-bfc4-9327686de464
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: finch
    name: finch-cp
    namespace: eu
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: finch
      uid: a00f15e7-958c-5149-ae43-6f61f10dacce
    uid: 1339edee-79c7-5ad1-9aaf-e20a40a2c25b
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    initialized: false
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T12:02:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: finch
    name: finch-cp-9gqck
    namespace: eu
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      controller: true
      kind: KubeadmControlPlane
      name: finch-cp
      uid: 1339edee-79c7-5ad1-9aaf-e20a40a2c25b
    uid: ac06ebbc-f868-56f1-ad2a-4b47251f02fa
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: finch-cp-9gqck
      dataSecretName: finch-cp-9gqck
    clusterName: finch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerBareMetalMachine
      name: finch-cp-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T12:03:00Z'
      message: 1 of 2 completed
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:02:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T12:03:00Z'
      message: host (bm-3) is still provisioning - state "registering"
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T12:02:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerBareMetalMachine
  metadata:
    annotations:
      infrastructure.cluster.x-k8s.io/HetznerBareMetalHost: eu/bm-3
    creationTimestamp: '2026-04-21T12:02:00Z'
    finalizers:
    - hetznerbaremetalmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: finch
    name: finch-cp-9gqck
    namespace: eu
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: finch-cp-9gqck
      uid: ac06ebbc-f868-56f1-ad2a-4b47251f02fa
    uid: dea1f2e0-d76e-5c54-873d-e523173f02b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:03:00Z'
      message: host (bm-3) is still provisioning - state "registering"
      reason: StillProvisioning
      severity: Info
      status: 'False'
      type: Ready
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T12:02:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: finch
    name: finch-cp-9gqck
    namespace: eu
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: finch-cp-9gqck
      uid: ac06ebbc-f868-56f1-ad2a-4b47251f02fa
    uid: 6578ab18-3a03-5736-9ca5-61a90ae83f74
  spec: {}
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerBareMetalHost
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: bm-3
    namespace: eu
    uid: c0a699c5-805c-5359-b6fe-770d4d1bc028
  spec:
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerBareMetalMachine
      name: finch-cp-9gqck
      namespace: eu
    status:
      errorMessage: no root device hints given
      errorType: registration error
      provisioningState: registering
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-hetzner
    name: caph-controller-manager
    namespace: caph-system
    uid: b489fa4b-02d2-506d-a24c-5d30091445f4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: caph-controller-manager
    template:
      metadata:
        labels:
          app: caph-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: caph-controller-manager
    name: caph-controller-manager-8f56pqqbl-trtns
    namespace: caph-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: caph-controller-manager-8f56pqqbl
      uid: f1f3d372-fb86-545c-9fbe-77a532c292e8
    uid: 6b85bf31-f870-55d0-afa6-9bd1aa4878ea
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    uid: c530a318-3765-5983-8373-d456ee269dcc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
    name: capi-controller-manager-6ngprxnhw-b2k5h
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-6ngprxnhw
      uid: 5f25f014-4591-56d0-8508-1bb7466ae695
    uid: b79291cf-a4b6-5569-851d-11ebcbc25149
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: v1
  count: 40
  firstTimestamp: '2026-04-21T13:30:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: HetznerBareMetalHost
    name: bm-3
    namespace: eu
    uid: c0a699c5-805c-5359-b6fe-770d4d1bc028
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: no root device hints given
  metadata:
    creationTimestamp: '2026-04-21T13:30:00Z'
    name: bm-3.vk5bmtbw
    namespace: eu
    uid: 4707ee2c-f42d-53d3-b58d-a0a0a9689f4c
  reason: RootDeviceHintsMissing
  type: Warning
kind: List
