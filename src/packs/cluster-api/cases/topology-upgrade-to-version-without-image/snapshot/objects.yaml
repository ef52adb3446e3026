apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-31T15:15:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '9997182'
    uid: 2d69f835-bcf3-4451-ac02-20e9cb817115
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
          cluster.x-k8s.io/provider: cluster-api
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      message: ReplicaSet "capi-controller-manager-7cb2zmg7zx" has successfully progressed.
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
    creationTimestamp: '2024-10-26T15:15:00Z'
    generation: 1
    name: capi-controller-manager-7cb2zmg7zx
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 2d69f835-bcf3-4451-ac02-20e9cb817115
    resourceVersion: '1681628'
    uid: 2715804d-9214-4c06-a27f-fd0dd3c320b6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: 7cb2zmg7zx
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-04-12T15:15:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '50400'
    uid: 3406b8c5-6cad-4574-a8a4-b6b7b56cc65f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-04-12T15:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-04-12T15:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-10-29T15:14:30Z'
      lastTransitionTime: '2024-04-12T15:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-26T15:15:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: 7cb2zmg7zx
    name: capi-controller-manager-7cb2zmg7zx-4lb9k
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-7cb2zmg7zx
      uid: 2715804d-9214-4c06-a27f-fd0dd3c320b6
    resourceVersion: '15261393'
    uid: b7c47ead-367b-4026-b51d-fb0c9c77d4e1
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-26T15:58:12Z'
    phase: Running
    startTime: '2024-10-26T15:15:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-31T15:15:00Z'
    generation: 1
    labels:
      app: capz-controller-manager
      cluster.x-k8s.io/provider: infrastructure-azure
    name: capz-controller-manager
    namespace: capz-system
    resourceVersion: '612228'
    uid: eac6c045-7722-4729-b7d7-e5eae964507b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
    template:
      metadata:
        labels:
          app: capz-controller-manager
          cluster.x-k8s.io/provider: infrastructure-azure
      spec:
        containers:
        - image: registry.k8s.io/cluster-api-azure/cluster-api-azure-controller:v1.17.2
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      message: ReplicaSet "capz-controller-manager-q7jlwzfz7x" has successfully progressed.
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
    creationTimestamp: '2024-10-26T15:15:00Z'
    generation: 1
    name: capz-controller-manager-q7jlwzfz7x
    namespace: capz-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capz-controller-manager
      uid: eac6c045-7722-4729-b7d7-e5eae964507b
    resourceVersion: '7353307'
    uid: 800ee76e-7bcf-40ed-aaaa-63b654059cad
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
        pod-template-hash: q7jlwzfz7x
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-26T15:15:00Z'
    labels:
      app: capz-controller-manager
      cluster.x-k8s.io/provider: infrastructure-azure
      pod-template-hash: q7jlwzfz7x
    name: capz-controller-manager-q7jlwzfz7x-mrlm8
    namespace: capz-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capz-controller-manager-q7jlwzfz7x
      uid: 800ee76e-7bcf-40ed-aaaa-63b654059cad
    resourceVersion: '9448787'
    uid: 9b2a8bae-2ea7-4abd-b2dc-e2f31148ad28
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-azure/cluster-api-azure-controller:v1.17.2
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api-azure/cluster-api-azure-controller:v1.17.2
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-26T15:58:12Z'
    phase: Running
    startTime: '2024-10-26T15:15:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: plover
    namespace: default
    resourceVersion: '15770897'
    uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
  spec:
    controlPlaneEndpoint:
      host: api.plover.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: plover-cp
      namespace: default
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: plover
      namespace: default
    topology:
      class: azure-default
      controlPlane:
        replicas: 3
      version: v1.30.4
  status:
    conditions:
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-29T14:05:00Z'
      message: Control plane upgrade to v1.30.4 on hold. Control plane is upgrading to version v1.29.17
      reason: ControlPlaneUpgradePending
      severity: Info
      status: 'False'
      type: TopologyReconciled
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    finalizers:
    - azurecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: plover
      uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
    resourceVersion: '4081506'
    uid: d59014dc-1365-40d6-aabb-34560457b21c
  spec:
    controlPlaneEndpoint:
      host: api.plover.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-31T15:15:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '3937047'
    uid: b2c945c5-780f-4df6-b0a0-68706770ffc4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-bootstrap-controller-manager
          cluster.x-k8s.io/provider: bootstrap-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-nm6hmbdfwf" has successfully progressed.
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
    creationTimestamp: '2024-10-26T15:15:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-nm6hmbdfwf
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: b2c945c5-780f-4df6-b0a0-68706770ffc4
    resourceVersion: '15953112'
    uid: 76287c86-5739-41b3-8ac7-44778ab01c1f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: nm6hmbdfwf
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-26T15:15:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: nm6hmbdfwf
    name: capi-kubeadm-bootstrap-controller-manager-nm6hmbdfwf-p86vz
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-nm6hmbdfwf
      uid: 76287c86-5739-41b3-8ac7-44778ab01c1f
    resourceVersion: '2271662'
    uid: 8277caa0-a2e5-42e9-a5f9-1afbe681fe4d
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-26T15:58:12Z'
    phase: Running
    startTime: '2024-10-26T15:15:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-31T15:15:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '3849911'
    uid: dc0be9e0-432d-46f7-98f1-42536e6eb8a3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-control-plane-controller-manager
          cluster.x-k8s.io/provider: control-plane-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-xfb2pjfpz9" has successfully progressed.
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
    creationTimestamp: '2024-10-26T15:15:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-xfb2pjfpz9
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: dc0be9e0-432d-46f7-98f1-42536e6eb8a3
    resourceVersion: '6163372'
    uid: 24375ee6-4a53-40c8-9916-cf07892ecf78
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: xfb2pjfpz9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-26T15:15:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: xfb2pjfpz9
    name: capi-kubeadm-control-plane-controller-manager-xfb2pjfpz9-64kkv
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-xfb2pjfpz9
      uid: 24375ee6-4a53-40c8-9916-cf07892ecf78
    resourceVersion: '15059953'
    uid: 00a4d36e-808a-435a-8ca2-3c691a757058
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-26T16:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-26T15:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-26T15:58:12Z'
    phase: Running
    startTime: '2024-10-26T15:15:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachineTemplate
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    generation: 1
    name: plover-nodes
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: plover
      uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
    resourceVersion: '8250169'
    uid: b274fed9-68f0-414a-be83-b1dec465fdbe
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-cp
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: plover
      uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
    resourceVersion: '14854896'
    uid: 903c3e34-be7c-4bef-b149-1ed5ee0751f2
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: AzureMachineTemplate
        name: plover-nodes
        namespace: default
    replicas: 3
    version: v1.29.17
  status:
    conditions:
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-09-19T15:24:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: Scaling down control plane to 3 replicas (actual 4)
      reason: ScalingDown
      severity: Warning
      status: 'False'
      type: Resized
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: Rolling 3 replicas with outdated spec (1 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: MachinesSpecUpToDate
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 1
    version: v1.29.8
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/control-plane: ''
    name: plover-cp-57slf
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: plover-cp
      uid: 903c3e34-be7c-4bef-b149-1ed5ee0751f2
    resourceVersion: '1366057'
    uid: a31dbc58-358c-4386-b0fb-4f0bc91815aa
  spec:
    bootstrap:
      dataSecretName: plover-cp-57slf
    clusterName: plover
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: plover-cp-57slf
      namespace: default
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-57slf
    version: v1.29.8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: plover-cp-57slf
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-cp-57slf
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: plover-cp-57slf
      uid: a31dbc58-358c-4386-b0fb-4f0bc91815aa
    resourceVersion: '9570832'
    uid: 2e533fd9-f380-49bb-b0d2-b9456a999f92
  spec:
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-57slf
  status:
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/control-plane: ''
    name: plover-cp-58gbb
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: plover-cp
      uid: 903c3e34-be7c-4bef-b149-1ed5ee0751f2
    resourceVersion: '15781220'
    uid: 62c937cb-be3f-4475-9f32-0f59370f9d8b
  spec:
    bootstrap:
      dataSecretName: plover-cp-58gbb
    clusterName: plover
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: plover-cp-58gbb
      namespace: default
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-58gbb
    version: v1.29.8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: plover-cp-58gbb
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-cp-58gbb
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: plover-cp-58gbb
      uid: 62c937cb-be3f-4475-9f32-0f59370f9d8b
    resourceVersion: '12199797'
    uid: 5003adf9-21bc-46cd-911f-50af47001e76
  spec:
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-58gbb
  status:
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/control-plane: ''
    name: plover-cp-ffzkw
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: plover-cp
      uid: 903c3e34-be7c-4bef-b149-1ed5ee0751f2
    resourceVersion: '13064483'
    uid: a46b2bc0-f98f-483e-ba5e-3be67b3944ea
  spec:
    bootstrap:
      dataSecretName: plover-cp-ffzkw
    clusterName: plover
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: plover-cp-ffzkw
      namespace: default
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-ffzkw
    version: v1.29.8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: plover-cp-ffzkw
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-cp-ffzkw
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: plover-cp-ffzkw
      uid: a46b2bc0-f98f-483e-ba5e-3be67b3944ea
    resourceVersion: '8744294'
    uid: 48b3037a-8fe1-4d25-bb64-e0d54d6b0964
  spec:
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-cp-ffzkw
  status:
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    generation: 1
    name: plover-md-0
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: plover
      uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
    resourceVersion: '5863229'
    uid: 42e42cf4-c92e-42bc-b1e8-5fa6d5a4f6f3
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-md-0
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: plover
      uid: 2440c1a8-f8fb-4e8c-a805-987d1e812725
    resourceVersion: '7520948'
    uid: 933e69eb-58a3-4804-88c6-6092fd205cd5
  spec:
    clusterName: plover
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: plover
        cluster.x-k8s.io/deployment-name: plover-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: plover
          cluster.x-k8s.io/deployment-name: plover-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: plover-md-0
            namespace: default
        clusterName: plover
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: plover-nodes
          namespace: default
        version: v1.29.8
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/deployment-name: plover-md-0
    name: plover-md-0-qlmxn
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: plover-md-0
      uid: 933e69eb-58a3-4804-88c6-6092fd205cd5
    resourceVersion: '3614048'
    uid: 1a53a595-a7d9-49ba-81b0-40e4ab253cbd
  spec:
    clusterName: plover
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: plover
        cluster.x-k8s.io/deployment-name: plover-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: plover
          cluster.x-k8s.io/deployment-name: plover-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: plover-md-0
            namespace: default
        clusterName: plover
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: plover-nodes
          namespace: default
        version: v1.29.8
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-09-19T15:29:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/deployment-name: plover-md-0
      cluster.x-k8s.io/set-name: plover-md-0-qlmxn
    name: plover-md-0-qlmxn-t545b
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: plover-md-0-qlmxn
      uid: 1a53a595-a7d9-49ba-81b0-40e4ab253cbd
    resourceVersion: '15682264'
    uid: cb50e2d0-9854-4c94-bb49-2e6d8d1df56a
  spec:
    bootstrap:
      dataSecretName: plover-md-0-qlmxn-t545b
    clusterName: plover
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: plover-md-0-qlmxn-t545b
      namespace: default
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-md-0-qlmxn-t545b
    version: v1.29.8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: plover-md-0-qlmxn-t545b
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2024-09-21T15:15:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-md-0-qlmxn-t545b
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: plover-md-0-qlmxn-t545b
      uid: cb50e2d0-9854-4c94-bb49-2e6d8d1df56a
    resourceVersion: '8865460'
    uid: e5af4fa2-bdcb-4bf2-8e53-be7b2acdae81
  spec:
    providerID: azure:///subscriptions/e069a071-6868-4f3b-abeb-e16a11308eb4/resourceGroups/plover/providers/Microsoft.Compute/virtualMachines/plover-md-0-qlmxn-t545b
  status:
    conditions:
    - lastTransitionTime: '2024-09-21T15:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata:
    creationTimestamp: '2024-09-19T15:15:00Z'
    generation: 1
    name: azure-default
    namespace: default
    resourceVersion: '1109213'
    uid: cab916ad-0563-49b4-9b65-52a7cbb3c53a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-09-19T15:15:00Z'
      status: 'True'
      type: VariablesReconciled
    observedGeneration: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-28T21:05:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
      cluster.x-k8s.io/control-plane: ''
    name: plover-cp-5kkc5
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: plover-cp
      uid: 903c3e34-be7c-4bef-b149-1ed5ee0751f2
    resourceVersion: '14848429'
    uid: d1472c51-b131-48aa-979b-0e44787896eb
  spec:
    bootstrap:
      dataSecretName: plover-cp-5kkc5
    clusterName: plover
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: plover-cp-5kkc5
      namespace: default
    version: v1.29.17
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      message: 1 of 2 completed
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-28T21:09:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-28T21:05:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    observedGeneration: 1
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2024-10-28T21:05:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: plover
    name: plover-cp-5kkc5
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: plover-cp-5kkc5
      uid: d1472c51-b131-48aa-979b-0e44787896eb
    resourceVersion: '2845620'
    uid: 17aed33b-9f68-4749-97bb-6e2df332c382
  spec: {}
  status:
    ready: false
kind: List
