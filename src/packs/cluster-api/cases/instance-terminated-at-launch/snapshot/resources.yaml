apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: cod
    namespace: p
    uid: 42340ef2-7cbf-57d2-b3fb-0803267c2428
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: cod-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: cod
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
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cod
    name: cod
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: cod
      uid: 42340ef2-7cbf-57d2-b3fb-0803267c2428
    uid: 4f23e10a-3411-5610-8f32-4bbe4c6cc7a7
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
      cluster.x-k8s.io/cluster-name: cod
    name: cod-cp
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: cod
      uid: 42340ef2-7cbf-57d2-b3fb-0803267c2428
    uid: d669acc7-fc19-52ea-904f-e2dba03420fc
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
      cluster.x-k8s.io/cluster-name: cod
    name: cod-md-0
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: cod
      uid: 42340ef2-7cbf-57d2-b3fb-0803267c2428
    uid: 80292290-151a-59cd-9311-40cecf9c0ca9
  spec:
    clusterName: cod
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:10:00Z'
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
      cluster.x-k8s.io/cluster-name: cod
    name: cod-md-0-jfbdl
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: cod-md-0
      uid: 80292290-151a-59cd-9311-40cecf9c0ca9
    uid: 689d882e-b97a-5f86-be02-699fafc1d4e2
  spec:
    clusterName: cod
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T12:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cod
    name: cod-md-0-jfbdl-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: cod-md-0-jfbdl
      uid: 689d882e-b97a-5f86-be02-699fafc1d4e2
    uid: cf99da97-4351-5892-9cd4-3748463c1e3a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: cod-md-0-jfbdl-9gqck
      dataSecretName: cod-md-0-jfbdl-9gqck
    clusterName: cod
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: cod-md-0-jfbdl-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T12:12:00Z'
      message: 1 of 2 completed
      reason: InstanceTerminated
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T12:12:00Z'
      reason: InstanceTerminated
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine with name "cod-md-0-jfbdl-9gqck": EC2 instance state "terminated" is unexpected'
    failureReason: UpdateError
    infrastructureReady: false
    phase: Failed
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T12:10:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cod
    name: cod-md-0-jfbdl-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: cod-md-0-jfbdl-9gqck
      uid: cf99da97-4351-5892-9cd4-3748463c1e3a
    uid: dfdc6959-6e4c-5e4b-830a-89b714cbda71
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:12:00Z'
      reason: InstanceTerminated
      severity: Error
      status: 'False'
      type: Ready
    failureMessage: EC2 instance state "terminated" is unexpected
    failureReason: UpdateError
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T12:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: cod
    name: cod-md-0-jfbdl-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: cod-md-0-jfbdl-9gqck
      uid: cf99da97-4351-5892-9cd4-3748463c1e3a
    uid: 0367401d-f61b-5054-babb-06f04889fa37
  spec: {}
  status:
    ready: true
kind: List
