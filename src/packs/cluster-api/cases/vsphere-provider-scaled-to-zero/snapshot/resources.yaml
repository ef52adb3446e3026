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
    uid: d5a9e336-69e3-448c-9569-0c51d91ad3b2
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
      message: ReplicaSet "capi-controller-manager-65mvmsttp" has successfully progressed.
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
      pod-template-hash: 65mvmsttp
    name: capi-controller-manager-65mvmsttp
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: d5a9e336-69e3-448c-9569-0c51d91ad3b2
    uid: 4b1750e3-14f8-4094-aa98-820506e2c23c
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: 65mvmsttp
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
      pod-template-hash: 65mvmsttp
    name: capi-controller-manager-65mvmsttp-lqs85
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-65mvmsttp
      uid: 4b1750e3-14f8-4094-aa98-820506e2c23c
    uid: 6e568dee-f679-4d2f-8e96-87a746bca2be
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
      cluster.x-k8s.io/provider: infrastructure-vsphere
      control-plane: controller-manager
    name: capv-controller-manager
    namespace: capv-system
    uid: 458bebc8-1ad4-4157-8b26-3f501975061c
  spec:
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-vsphere
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-vsphere
          control-plane: controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "capv-controller-manager-dq5b2w85x" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-vsphere
      control-plane: controller-manager
      pod-template-hash: dq5b2w85x
    name: capv-controller-manager-dq5b2w85x
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capv-controller-manager
      uid: 458bebc8-1ad4-4157-8b26-3f501975061c
    uid: c06e033f-d1fb-406a-8b08-e69ee5f8b4b1
  spec:
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-vsphere
        control-plane: controller-manager
        pod-template-hash: dq5b2w85x
  status:
    replicas: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      control-plane: controller-manager
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    uid: 870a2387-5576-4816-b6fe-3f8b09883ee0
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: bootstrap-kubeadm
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: bootstrap-kubeadm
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
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-ksn8kv97j" has successfully progressed.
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
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      control-plane: controller-manager
      pod-template-hash: ksn8kv97j
    name: capi-kubeadm-bootstrap-controller-manager-ksn8kv97j
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 870a2387-5576-4816-b6fe-3f8b09883ee0
    uid: f47d8915-7806-4b66-8f17-97483d088214
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: bootstrap-kubeadm
        control-plane: controller-manager
        pod-template-hash: ksn8kv97j
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      control-plane: controller-manager
      pod-template-hash: ksn8kv97j
    name: capi-kubeadm-bootstrap-controller-manager-ksn8kv97j-tt9hf
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-ksn8kv97j
      uid: f47d8915-7806-4b66-8f17-97483d088214
    uid: 2e33e111-8440-44d8-a61f-575ff89379ec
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
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
    name: fjord
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fjord
      uid: f88b17c5-c61c-41a8-81a7-621da3eaa562
    uid: 9384423c-8669-4c8d-be8d-70de39df3ccd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: fjord
    namespace: retail
    uid: f88b17c5-c61c-41a8-81a7-621da3eaa562
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: fjord-cp
      namespace: retail
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: fjord
      namespace: retail
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
    name: fjord-cp
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fjord
      uid: f88b17c5-c61c-41a8-81a7-621da3eaa562
    uid: 20149a0b-cbdc-4372-8ffa-ccddbc3abd09
  spec:
    replicas: 1
    version: v1.32.4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    initialized: true
    ready: true
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
    version: v1.32.4
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/control-plane: ''
    name: fjord-cp-b2r5s
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-cp-b2r5s
      uid: 3cfe897b-2859-4127-924e-5c93e3eea57a
    uid: 66988719-f1b3-495e-9ef6-56c719b0ac70
  spec:
    providerID: vsphere://fjord-cp-b2r5s
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/control-plane: ''
    name: fjord-cp-b2r5s
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-cp-b2r5s
      uid: 3cfe897b-2859-4127-924e-5c93e3eea57a
    uid: 2bfa0733-cf53-416a-924a-aeccc0aaaa43
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: fjord-cp-b2r5s
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/control-plane: ''
    name: fjord-cp-b2r5s
    namespace: retail
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fjord-cp
      uid: 20149a0b-cbdc-4372-8ffa-ccddbc3abd09
    uid: 3cfe897b-2859-4127-924e-5c93e3eea57a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: fjord-cp-b2r5s
        namespace: retail
      dataSecretName: fjord-cp-b2r5s
    clusterName: fjord
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fjord-cp-b2r5s
      namespace: retail
    providerID: vsphere://fjord-cp-b2r5s
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: fjord-cp-b2r5s
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
    name: fjord-md-0
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fjord
      uid: f88b17c5-c61c-41a8-81a7-621da3eaa562
    uid: 0df09128-d511-44d6-8438-b6ebb9d28750
  spec:
    clusterName: fjord
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
    name: fjord-md-0-f8m8j
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: fjord-md-0
      uid: 0df09128-d511-44d6-8438-b6ebb9d28750
    uid: 47ed54dd-de8c-42e0-8895-a253f48613ab
  spec:
    clusterName: fjord
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: MachinesReady
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-mmhgz
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-md-0-f8m8j-mmhgz
      uid: 35aa33f5-39d9-48ef-9358-0f21d8c3b94a
    uid: ea1e691f-5f63-4928-b67a-d8e7285d4337
  spec:
    providerID: vsphere://fjord-md-0-f8m8j-mmhgz
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-mmhgz
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-md-0-f8m8j-mmhgz
      uid: 35aa33f5-39d9-48ef-9358-0f21d8c3b94a
    uid: 8a508464-ac8c-443b-8b7a-ec3bace53628
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: fjord-md-0-f8m8j-mmhgz
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-mmhgz
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: fjord-md-0-f8m8j
      uid: 47ed54dd-de8c-42e0-8895-a253f48613ab
    uid: 35aa33f5-39d9-48ef-9358-0f21d8c3b94a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: fjord-md-0-f8m8j-mmhgz
        namespace: retail
      dataSecretName: fjord-md-0-f8m8j-mmhgz
    clusterName: fjord
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fjord-md-0-f8m8j-mmhgz
      namespace: retail
    providerID: vsphere://fjord-md-0-f8m8j-mmhgz
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: fjord-md-0-f8m8j-mmhgz
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-03-08T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:12:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-z68sr
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-md-0-f8m8j-z68sr
      uid: 9d835792-35c0-4460-85d8-fbdd52b7b461
    uid: ad367e5a-22d2-4f5c-9b0f-05323aafec69
  spec:
    providerID: vsphere://fjord-md-0-f8m8j-z68sr
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-08T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-z68sr
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fjord-md-0-f8m8j-z68sr
      uid: 9d835792-35c0-4460-85d8-fbdd52b7b461
    uid: fa6b59b9-a485-40cc-a75a-d2820be40957
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: fjord-md-0-f8m8j-z68sr
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-08T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fjord
      cluster.x-k8s.io/deployment-name: fjord-md-0
      cluster.x-k8s.io/set-name: fjord-md-0-f8m8j
    name: fjord-md-0-f8m8j-z68sr
    namespace: retail
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: fjord-md-0-f8m8j
      uid: 47ed54dd-de8c-42e0-8895-a253f48613ab
    uid: 9d835792-35c0-4460-85d8-fbdd52b7b461
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: fjord-md-0-f8m8j-z68sr
        namespace: retail
      dataSecretName: fjord-md-0-f8m8j-z68sr
    clusterName: fjord
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fjord-md-0-f8m8j-z68sr
      namespace: retail
    providerID: vsphere://fjord-md-0-f8m8j-z68sr
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-17T07:11:00Z'
      status: 'True'
      type: DrainingSucceeded
    - lastTransitionTime: '2026-03-17T07:11:00Z'
      status: 'True'
      type: VolumeDetachSucceeded
    - lastTransitionTime: '2026-03-17T07:12:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    infrastructureReady: true
    nodeRef:
      name: fjord-md-0-f8m8j-z68sr
    phase: Deleting
kind: List
