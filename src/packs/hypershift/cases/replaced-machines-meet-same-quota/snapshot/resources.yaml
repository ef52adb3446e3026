apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: eel
    namespace: clusters
    uid: 7d0d0f5d-139a-5595-8db9-ce56c80e4a45
  spec:
    infraID: eel
    platform:
      type: AWS
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T11:10:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/eel
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: eel
    namespace: clusters-eel
    uid: 13d7872d-730f-52b6-85a4-38a4d5afb905
  spec:
    platform:
      type: AWS
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: operator
    name: operator
    namespace: hypershift
    uid: 5ebd07c7-541f-5057-b393-d6796ac1a745
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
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
      app: operator
    name: operator-xpnphpxdh-9zsb4
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-xpnphpxdh
      uid: 8892cfc9-1db0-52f6-9b55-429e9dd9b6c9
    uid: 1d5e2f38-a149-5f2b-b70b-bae9c20a6c4b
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
  kind: Namespace
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    name: clusters-eel
    uid: b35477b3-6a12-5259-bfdf-c76141c5d550
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: eel-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: eel
      uid: 7d0d0f5d-139a-5595-8db9-ce56c80e4a45
    uid: 46d44755-06c0-5deb-89aa-5d00331534c4
  spec:
    clusterName: eel
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    replicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/eel
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: eel
    namespace: clusters-eel
    uid: ee35c3c1-67c0-55a5-858d-70a3bda1309c
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: eel
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      status: 'True'
      type: Ready
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/eel-workers
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: eel
    name: eel-workers
    namespace: clusters-eel
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: eel
      uid: ee35c3c1-67c0-55a5-858d-70a3bda1309c
    uid: 08ca223e-2598-59ae-855e-11d075f6cbba
  spec:
    clusterName: eel
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T11:10:00Z'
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
    annotations:
      hypershift.openshift.io/nodePool: clusters/eel-workers
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: eel
    name: eel-workers-kkjlz
    namespace: clusters-eel
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: eel-workers
      uid: 08ca223e-2598-59ae-855e-11d075f6cbba
    uid: 0337ee88-5337-5659-8924-79d8cf270bd4
  spec:
    clusterName: eel
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/eel-workers
    creationTimestamp: '2026-04-21T14:26:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: eel
    name: eel-workers-kkjlz-9gqck
    namespace: clusters-eel
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: eel-workers-kkjlz
      uid: 0337ee88-5337-5659-8924-79d8cf270bd4
    uid: 182b2f2e-6b70-5a22-8e0f-249583b82dfc
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: eel-workers-kkjlz-9gqck
      dataSecretName: eel-workers-kkjlz-9gqck
    clusterName: eel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: eel-workers-kkjlz-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      message: 1 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      message: 'failed to run instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 32'
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T14:26:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: eel
    name: eel-workers-kkjlz-9gqck
    namespace: clusters-eel
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: eel-workers-kkjlz-9gqck
      uid: 182b2f2e-6b70-5a22-8e0f-249583b82dfc
    uid: 2774ee5a-0a98-597b-aa58-3cdd201cbf44
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      message: 'failed to run instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 32'
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:26:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: eel
    name: eel-workers-kkjlz-9gqck
    namespace: clusters-eel
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: eel-workers-kkjlz-9gqck
      uid: 182b2f2e-6b70-5a22-8e0f-249583b82dfc
    uid: 9594169a-5dc0-5815-b166-c41b9e16813a
  spec: {}
  status:
    ready: true
kind: List
