apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:52:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: teal
    namespace: metal
    uid: c75ed29f-2052-5c27-9137-a7622c30aa19
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: teal-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: teal
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:52:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: teal
      uid: c75ed29f-2052-5c27-9137-a7622c30aa19
    uid: 6c3b34b6-e0a0-56d4-a9ba-c9fb7de23a0c
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T13:52:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal-cp
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: teal
      uid: c75ed29f-2052-5c27-9137-a7622c30aa19
    uid: 9ff60455-d1a3-5d16-8e7f-5caae344bb4c
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:52:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    initialized: false
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T13:53:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal-cp-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      controller: true
      kind: KubeadmControlPlane
      name: teal-cp
      uid: 9ff60455-d1a3-5d16-8e7f-5caae344bb4c
    uid: 656342b9-399b-5022-bfc6-55932b66c381
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: teal-cp-9gqck
      dataSecretName: teal-cp-9gqck
    clusterName: teal
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: teal-cp-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:10:00Z'
      message: 1 of 2 completed
      reason: SettingProviderIDOnNodeFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:53:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:10:00Z'
      message: error retrieving node, requeuing
      reason: SettingProviderIDOnNodeFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T13:53:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      metal3.io/BareMetalHost: metal/h1
    creationTimestamp: '2026-04-21T13:53:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal-cp-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: teal-cp-9gqck
      uid: 656342b9-399b-5022-bfc6-55932b66c381
    uid: d25ff6bb-c6f6-5b15-861d-7aee45d295ee
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:10:00Z'
      message: error retrieving node, requeuing
      reason: SettingProviderIDOnNodeFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:10:00Z'
      message: error retrieving node, requeuing
      reason: SettingProviderIDOnNodeFailed
      severity: Error
      status: 'False'
      type: KubernetesNodeReady
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T13:53:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal-cp-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: teal-cp-9gqck
      uid: 656342b9-399b-5022-bfc6-55932b66c381
    uid: b4e06a42-100e-5b1c-a0ce-b5990ad0e521
  spec: {}
  status:
    ready: true
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: h1
    namespace: metal
    uid: 4031801f-c4fc-5154-9803-7b1c7948bd81
  spec: {}
  status:
    errorMessage: ''
    operationalStatus: OK
    provisioning:
      state: provisioned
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
kind: List
