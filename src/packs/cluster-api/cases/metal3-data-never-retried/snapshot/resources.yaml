apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: rook
    namespace: metal
    uid: dca0805f-d6ab-52b5-bb60-da3e27e40783
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rook-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: rook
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
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rook
    name: rook
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rook
      uid: dca0805f-d6ab-52b5-bb60-da3e27e40783
    uid: 63cc2a85-020e-5104-a15d-070dd599145b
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
      cluster.x-k8s.io/cluster-name: rook
    name: rook-cp
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rook
      uid: dca0805f-d6ab-52b5-bb60-da3e27e40783
    uid: 72ea2fa2-dab4-53a8-a10e-1a8ca61ef860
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
      cluster.x-k8s.io/cluster-name: rook
    name: rook-md-0
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rook
      uid: dca0805f-d6ab-52b5-bb60-da3e27e40783
    uid: 24e34d56-4c78-58e3-9456-196444ba4766
  spec:
    clusterName: rook
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:20:00Z'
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
      cluster.x-k8s.io/cluster-name: rook
    name: rook-md-0-2xdsm
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: rook-md-0
      uid: 24e34d56-4c78-58e3-9456-196444ba4766
    uid: c04e40ec-747f-5482-9e36-c7a55ecf0e93
  spec:
    clusterName: rook
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rook
    name: rook-md-0-2xdsm-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: rook-md-0-2xdsm
      uid: c04e40ec-747f-5482-9e36-c7a55ecf0e93
    uid: 03f041ac-5ab7-5038-91d5-c0b53b3454a4
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: rook-md-0-2xdsm-9gqck
      dataSecretName: rook-md-0-2xdsm-9gqck
    clusterName: rook
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rook-md-0-2xdsm-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      message: 1 of 2 completed
      reason: WaitingForMetal3Data
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      reason: WaitingForMetal3Data
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rook
    name: rook-md-0-2xdsm-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: rook-md-0-2xdsm-9gqck
      uid: 03f041ac-5ab7-5038-91d5-c0b53b3454a4
    uid: a6d6a774-c03f-53ae-9d10-f55751c2a89c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      reason: WaitingForMetal3Data
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      reason: WaitingForMetal3Data
      severity: Info
      status: 'False'
      type: Metal3DataReady
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rook
    name: rook-md-0-2xdsm-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: rook-md-0-2xdsm-9gqck
      uid: 03f041ac-5ab7-5038-91d5-c0b53b3454a4
    uid: d13c7721-17e6-5c21-ae2b-d4bf6ed1d2a5
  spec: {}
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3DataClaim
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    generation: 1
    name: rook-md-0-2xdsm-9gqck
    namespace: metal
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      controller: true
      kind: Metal3Machine
      name: rook-md-0-2xdsm-9gqck
      uid: a6d6a774-c03f-53ae-9d10-f55751c2a89c
    uid: 22c466a3-4cb4-583f-9dd2-b67f0da7af00
  spec: {}
  status:
    renderedData:
      name: rook-workers-3
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Data
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    generation: 1
    name: rook-workers-3
    namespace: metal
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      controller: true
      kind: Metal3DataClaim
      name: rook-md-0-2xdsm-9gqck
      uid: 22c466a3-4cb4-583f-9dd2-b67f0da7af00
    uid: 8c5204e8-46ad-5c03-ae4c-62f475c1bf7c
  spec: {}
  status:
    errorMessage: 'IP Allocation for rook-pool failed : Exhausted IP Pools'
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
      cluster.x-k8s.io/provider: infrastructure-metal3
    name: capm3-controller-manager
    namespace: capm3-system
    uid: 0bd03df7-3cc5-59ee-ab4b-33bcfad2bd86
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capm3-controller-manager
    template:
      metadata:
        labels:
          app: capm3-controller-manager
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
      app: capm3-controller-manager
    name: capm3-controller-manager-2q42zl7x6-rx8hz
    namespace: capm3-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capm3-controller-manager-2q42zl7x6
      uid: 16c21027-26f9-5b56-84aa-bb1464c02417
    uid: e070b779-9869-59ed-b13e-bd4ef34b3b5f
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
