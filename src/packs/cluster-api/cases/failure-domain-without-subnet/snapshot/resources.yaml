apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: owl
    namespace: p
    uid: 7d8c13f1-bda8-570d-827b-c7f44a31de20
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: owl-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: owl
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
      cluster.x-k8s.io/cluster-name: owl
    name: owl
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: owl
      uid: 7d8c13f1-bda8-570d-827b-c7f44a31de20
    uid: ae4d6efc-bbc5-5d74-af20-6cf3222d9c49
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
      cluster.x-k8s.io/cluster-name: owl
    name: owl-cp
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: owl
      uid: 7d8c13f1-bda8-570d-827b-c7f44a31de20
    uid: ddea8c7a-b197-5c78-8c41-c5a56bb7e500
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
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: owl
      uid: 7d8c13f1-bda8-570d-827b-c7f44a31de20
    uid: d974ba07-472a-582b-9e81-fe260cf936f1
  spec:
    clusterName: owl
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:40:00Z'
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
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: owl-md-0
      uid: d974ba07-472a-582b-9e81-fe260cf936f1
    uid: 7cb8cc0b-efeb-59e3-85ef-73cdeaf737c0
  spec:
    clusterName: owl
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T13:40:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: owl-md-0-zvbdq
      uid: 7cb8cc0b-efeb-59e3-85ef-73cdeaf737c0
    uid: 4ca069b7-f318-5944-9863-93b862e43b45
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: owl-md-0-zvbdq-9gqck
      dataSecretName: owl-md-0-zvbdq-9gqck
    clusterName: owl
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: owl-md-0-zvbdq-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T13:41:00Z'
      message: 1 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T13:41:00Z'
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T13:40:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: owl-md-0-zvbdq-9gqck
      uid: 4ca069b7-f318-5944-9863-93b862e43b45
    uid: 2f378a0c-1929-5ac5-a409-561451a23983
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:41:00Z'
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:41:00Z'
      message: 'failed to create AWSMachine instance: failed to run machine "w", no subnets available in availability zone "eu-west-1d"'
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T13:40:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-9gqck
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: owl-md-0-zvbdq-9gqck
      uid: 4ca069b7-f318-5944-9863-93b862e43b45
    uid: a97a9d2d-ded1-5e72-93c3-4d38b2267319
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-fqhgl
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: owl-md-0-zvbdq
      uid: 7cb8cc0b-efeb-59e3-85ef-73cdeaf737c0
    uid: a701e0e6-bc63-5c31-a938-4d703e76d083
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: owl-md-0-zvbdq-fqhgl
      dataSecretName: owl-md-0-zvbdq-fqhgl
    clusterName: owl
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: owl-md-0-zvbdq-fqhgl
    providerID: cloud:///owl-md-0-zvbdq-fqhgl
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
      name: owl-md-0-zvbdq-fqhgl
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-fqhgl
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: owl-md-0-zvbdq-fqhgl
      uid: a701e0e6-bc63-5c31-a938-4d703e76d083
    uid: 2f105538-3665-52b9-b416-3fbb56ddca3b
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: owl
    name: owl-md-0-zvbdq-fqhgl
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: owl-md-0-zvbdq-fqhgl
      uid: a701e0e6-bc63-5c31-a938-4d703e76d083
    uid: 87149be0-5c29-5e2e-b300-b53b82b79ef7
  spec: {}
  status:
    ready: true
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-04-21T13:30:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AWSMachine
    name: owl-md-0-zvbdq-fqhgl
    namespace: p
    uid: 2f105538-3665-52b9-b416-3fbb56ddca3b
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'RequestLimitExceeded: Request limit exceeded.'
  metadata:
    creationTimestamp: '2026-04-21T13:30:00Z'
    name: owl-md-0-zvbdq-fqhgl.z2xd84j5
    namespace: p
    uid: 03ac6168-4abc-56f7-96a3-cfd7ddc9ed42
  reason: FailedUpdateTags
  type: Warning
kind: List
