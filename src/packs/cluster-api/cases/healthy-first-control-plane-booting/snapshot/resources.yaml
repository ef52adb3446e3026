apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: boa
    namespace: h
    uid: a8b4e85f-7116-5abe-8d48-516450decaa5
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: boa-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: boa
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: boa
      uid: a8b4e85f-7116-5abe-8d48-516450decaa5
    uid: 6970fb37-df13-52dd-98b2-58e8968a8edd
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-cp
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: boa
      uid: a8b4e85f-7116-5abe-8d48-516450decaa5
    uid: d4ea3e04-db8c-57c7-9649-1b68151dd27a
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForKubeadmInit
      severity: Info
      status: 'False'
      type: Available
    initialized: false
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:24:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-cp-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      controller: true
      kind: KubeadmControlPlane
      name: boa-cp
      uid: d4ea3e04-db8c-57c7-9649-1b68151dd27a
    uid: fe35e012-aa95-5974-bf70-aa3088066337
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: boa-cp-9gqck
      dataSecretName: boa-cp-9gqck
    clusterName: boa
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: boa-cp-9gqck
    providerID: cloud:///boa-cp-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T14:24:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-cp-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: boa-cp-9gqck
      uid: fe35e012-aa95-5974-bf70-aa3088066337
    uid: 314ab9af-6a27-50e9-8bf8-92f356d05964
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:25:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:24:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-cp-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: boa-cp-9gqck
      uid: fe35e012-aa95-5974-bf70-aa3088066337
    uid: b73425ab-c215-5d8e-8cf7-2331c2822ee6
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-md-0
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: boa
      uid: a8b4e85f-7116-5abe-8d48-516450decaa5
    uid: c32334b3-060e-5c5b-a5ce-8605659f5c09
  spec:
    clusterName: boa
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:12:00Z'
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
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-md-0-gtkpt
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: boa-md-0
      uid: c32334b3-060e-5c5b-a5ce-8605659f5c09
    uid: a2320821-ce7b-516f-86b3-69e74d2fb56d
  spec:
    clusterName: boa
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-md-0-gtkpt-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: boa-md-0-gtkpt
      uid: a2320821-ce7b-516f-86b3-69e74d2fb56d
    uid: 2afe1efc-7834-53cb-855d-f0ccf9884bc6
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: boa-md-0-gtkpt-9gqck
    clusterName: boa
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: boa-md-0-gtkpt-9gqck
  status:
    bootstrapReady: false
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      message: 1 of 2 completed
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForDataSecret
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Pending
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-md-0-gtkpt-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: boa-md-0-gtkpt-9gqck
      uid: 2afe1efc-7834-53cb-855d-f0ccf9884bc6
    uid: cd1d0653-c977-5e8e-927e-17c07ce982a2
  spec: {}
  status:
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:12:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: boa
    name: boa-md-0-gtkpt-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: boa-md-0-gtkpt-9gqck
      uid: 2afe1efc-7834-53cb-855d-f0ccf9884bc6
    uid: 4eb28741-abb9-5648-8b11-858054b03da3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:12:00Z'
      reason: WaitingForControlPlaneAvailable
      severity: Info
      status: 'False'
      type: Ready
    ready: false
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
  count: 1
  firstTimestamp: '2026-04-21T14:13:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AWSCluster
    name: boa
    namespace: h
    uid: 6970fb37-df13-52dd-98b2-58e8968a8edd
  kind: Event
  lastTimestamp: '2026-04-21T14:13:00Z'
  message: 'InvalidSubnetID.NotFound: The subnet ID does not exist'
  metadata:
    creationTimestamp: '2026-04-21T14:13:00Z'
    name: boa.lzbsz4z9
    namespace: h
    uid: 6946e828-9ef3-5b5a-9433-9f2abf253f9a
  reason: FailedCreateTags
  type: Warning
kind: List
