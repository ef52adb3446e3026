apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: chub
    namespace: n
    uid: c74a51e8-6bc8-51da-876d-14251772358a
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: chub-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: chub
    paused: true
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
    - lastTransitionTime: '2026-04-07T17:10:00Z'
      message: null
      reason: Paused
      severity: null
      status: 'True'
      type: Paused
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: chub
      uid: c74a51e8-6bc8-51da-876d-14251772358a
    uid: 2ae76049-58ee-510a-82ff-da45823b79c2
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
      cluster.x-k8s.io/cluster-name: chub
    name: chub-cp
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: chub
      uid: c74a51e8-6bc8-51da-876d-14251772358a
    uid: f0d26738-4c47-5c0b-8296-e0cd4c8bd634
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
    generation: 4
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub-md-0
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: chub
      uid: c74a51e8-6bc8-51da-876d-14251772358a
    uid: 9e390a83-2724-5e35-a69b-28116a2ccd1c
  spec:
    clusterName: chub
    replicas: 5
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    observedGeneration: 3
    phase: Running
    readyReplicas: 2
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub-md-0-v2bb7
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: chub-md-0
      uid: 9e390a83-2724-5e35-a69b-28116a2ccd1c
    uid: a59186a2-0aa9-5613-9cf7-0db7651777e3
  spec:
    clusterName: chub
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub-md-0-v2bb7-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: chub-md-0-v2bb7
      uid: a59186a2-0aa9-5613-9cf7-0db7651777e3
    uid: 9c02d0a5-3bdf-5605-8e65-f3be36812e28
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: chub-md-0-v2bb7-9gqck
      dataSecretName: chub-md-0-v2bb7-9gqck
    clusterName: chub
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: chub-md-0-v2bb7-9gqck
    providerID: cloud:///chub-md-0-v2bb7-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: chub-md-0-v2bb7-9gqck
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub-md-0-v2bb7-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: chub-md-0-v2bb7-9gqck
      uid: 9c02d0a5-3bdf-5605-8e65-f3be36812e28
    uid: ee515329-3586-5440-85e9-c41224828aa7
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: chub
    name: chub-md-0-v2bb7-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: chub-md-0-v2bb7-9gqck
      uid: 9c02d0a5-3bdf-5605-8e65-f3be36812e28
    uid: 1d56b281-95fb-590d-8961-422eb49d8a37
  spec: {}
  status:
    ready: true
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
