apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: oriole
    namespace: lab
    uid: 3ee247cc-a130-5972-9465-40480c46ad33
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: oriole-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: ProxmoxCluster
      name: oriole
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: ProxmoxCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - proxmoxcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: oriole
      uid: 3ee247cc-a130-5972-9465-40480c46ad33
    uid: 8aadb06e-739f-56e4-b6bd-d7f77e97b311
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-cp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: oriole
      uid: 3ee247cc-a130-5972-9465-40480c46ad33
    uid: f632ad22-360d-5bc2-9fde-c1f3f8ed5863
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    initialized: true
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-md-0
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: oriole
      uid: 3ee247cc-a130-5972-9465-40480c46ad33
    uid: 1de931e8-ca7b-5baa-a52b-383e7311c2dd
  spec:
    clusterName: oriole
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-md-0-fl54r
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: oriole-md-0
      uid: 1de931e8-ca7b-5baa-a52b-383e7311c2dd
    uid: c9bf76e9-abef-58bf-9d0d-60c91ffeb769
  spec:
    clusterName: oriole
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-md-0-fl54r-9gqck
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: oriole-md-0-fl54r
      uid: c9bf76e9-abef-58bf-9d0d-60c91ffeb769
    uid: e2208dc9-993d-5b09-bb35-b51d6f66bb4d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: oriole-md-0-fl54r-9gqck
      dataSecretName: oriole-md-0-fl54r-9gqck
    clusterName: oriole
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: ProxmoxMachine
      name: oriole-md-0-fl54r-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: 1 of 2 completed
      reason: WaitingForStaticIPAllocation
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: WaitingForStaticIPAllocation
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: ProxmoxMachine
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-md-0-fl54r-9gqck
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: oriole-md-0-fl54r-9gqck
      uid: e2208dc9-993d-5b09-bb35-b51d6f66bb4d
    uid: 19928c74-519a-59c6-8b7d-825945b07149
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: WaitingForStaticIPAllocation
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: WaitingForStaticIPAllocation
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oriole
    name: oriole-md-0-fl54r-9gqck
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: oriole-md-0-fl54r-9gqck
      uid: e2208dc9-993d-5b09-bb35-b51d6f66bb4d
    uid: b85e34b8-6105-5c18-8de3-7b3f6ebcb11c
  spec: {}
  status:
    ready: true
- apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: InClusterIPPool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: oriole-v4
    namespace: lab
    uid: 2d755603-8e1d-5ade-8a22-656ae6c2aded
  spec:
    addresses:
    - 10.4.0.10-10.4.0.13
  status:
    ipAddresses:
      free: 0
      total: 4
      used: 4
- apiVersion: ipam.cluster.x-k8s.io/v1beta1
  kind: IPAddressClaim
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    generation: 1
    name: oriole-md-0-fl54r-9gqck-net0-inet
    namespace: lab
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      controller: true
      kind: ProxmoxMachine
      name: oriole-md-0-fl54r-9gqck
      uid: 19928c74-519a-59c6-8b7d-825945b07149
    uid: fee9c979-32ae-5104-80e9-ffc1c0aa9e30
  spec:
    poolRef:
      apiGroup: ipam.cluster.x-k8s.io
      kind: InClusterIPPool
      name: oriole-v4
  status:
    addressRef: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: ipam-in-cluster
    name: capi-ipam-in-cluster-controller-manager
    namespace: capi-ipam-in-cluster-system
    uid: 0aa0d7ff-6595-5717-863c-5714d06f81f3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-ipam-in-cluster-controller-manager
    template:
      metadata:
        labels:
          app: capi-ipam-in-cluster-controller-manager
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
      app: capi-ipam-in-cluster-controller-manager
    name: capi-ipam-in-cluster-controller-manager-pnd4z8lf2-ckq72
    namespace: capi-ipam-in-cluster-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-ipam-in-cluster-controller-manager-pnd4z8lf2
      uid: 4183be56-7de9-523a-97ff-0a6243f489b0
    uid: 92e5fdca-c952-52ff-9d87-e8ec79eeb1ff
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-proxmox
    name: capmox-controller-manager
    namespace: capmox-system
    uid: 63242f56-0f4c-5deb-9c2f-668619a9cb8a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capmox-controller-manager
    template:
      metadata:
        labels:
          app: capmox-controller-manager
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
      app: capmox-controller-manager
    name: capmox-controller-manager-9gpcfm6kk-gqcmr
    namespace: capmox-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capmox-controller-manager-9gpcfm6kk
      uid: 6925cc7e-ad91-575d-83f4-da203db30b4a
    uid: 367745c2-a35d-5fe5-8374-85a65c08cf59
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
kind: List
